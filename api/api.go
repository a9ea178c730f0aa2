// Package api holds the OpenAPI document, so that the binary can serve it.
package api

import _ "embed" // for the directive below

// OpenAPI is the text of openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI string
