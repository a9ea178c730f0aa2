// Package wire is the API without HTTP: it reads requests, asks the packages under
// pkg/renju, and writes answers. The server and the command line both use it, so
// they cannot disagree. api/openapi.yaml describes every field.
//
// A request that cannot be answered gives a [*Problem] as its error.
package wire
