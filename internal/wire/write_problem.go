package wire

import "github.com/renjud/renjud/internal/referee"

// A Status is the HTTP status of a problem, and its title.
type Status struct {
	Number int
	Title  string
}

var statuses = map[referee.Code]Status{
	referee.BadJSON:             {400, "Bad Request"},
	referee.NotFound:            {404, "Not Found"},
	referee.MethodNotAllowed:    {405, "Method Not Allowed"},
	referee.Timeout:             {408, "Request Timeout"},
	referee.TooLarge:            {413, "Request Entity Too Large"},
	referee.UnsupportedEncoding: {415, "Unsupported Media Type"},
	referee.RateLimited:         {429, "Too Many Requests"},
	referee.Internal:            {500, "Internal Server Error"},
	referee.Overloaded:          {503, "Service Unavailable"},
}

// StatusOf returns the status that goes with a code.
func StatusOf(code referee.Code) Status {
	if status, ok := statuses[code]; ok {
		return status
	}
	return Status{422, "Unprocessable Entity"}
}

// Problem writes an error in the form of RFC 9457.
func (w *Writer) Problem(p *referee.Problem) {
	status := StatusOf(p.Code)
	w.Open()
	w.Key("status").Number(status.Number)
	w.Key("title").Word(status.Title)
	w.Key("code").Word(string(p.Code))
	w.Key("detail").Text(p.Error())
	if p.Pointer != "" {
		w.Key("pointer").Text(p.Pointer)
	}
	if p.Ply != 0 {
		w.Key("ply").Number(p.Ply)
		w.Key("reason").Word(p.Reason.String())
	}
	if p.Line != 0 {
		w.Key("line").Number(p.Line)
	}
	w.Close()
}
