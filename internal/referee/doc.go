// Package referee is the API as Go functions: typed requests in, and typed answers or a
// [*Problem] out. The server and the command line both call it, so they cannot disagree.
//
// A request's json tags name its fields, as api/openapi.yaml describes them. Its
// validate tags say which must be there, and their bounds. Whoever builds a request sees
// to those: the functions here rely on them.
package referee
