package server

import (
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/go-playground/validator/v10"
)

// Config is the server's settings. The tags make each a flag, with its default.
type Config struct {
	Listen      string `name:"listen" group:"Listening" default:"127.0.0.1:8080" placeholder:"ADDR" validate:"required" help:"Address to serve on (${default})."`
	AdminListen string `name:"admin-listen" group:"Listening" placeholder:"ADDR" help:"Move /metrics to this address, and serve pprof there."`
	TLSCert     string `name:"tls-cert" group:"Listening" placeholder:"FILE" validate:"required_with=TLSKey" help:"Serve HTTPS with this PEM certificate chain."`
	TLSKey      string `name:"tls-key" group:"Listening" placeholder:"FILE" validate:"required_with=TLSCert" help:"The certificate's PEM key."`

	CORSOrigins    []Origin  `name:"cors-origins" group:"Clients" placeholder:"ORIGIN" help:"Origins whose pages may call the API, or *."`
	RateLimit      int       `name:"rate-limit" group:"Clients" placeholder:"N" validate:"min=0" help:"Requests a second allowed to each client. By default there is no limit."`
	TrustedProxies []Network `name:"trusted-proxies" group:"Clients" placeholder:"CIDR" help:"Proxies whose X-Forwarded-For names the client."`
	AccessLog      bool      `name:"access-log" group:"Clients" help:"Log every request, with its X-Request-Id."`

	MaxRequestBytes Bytes `name:"max-request-bytes" group:"Limits" default:"64KiB" validate:"min=1" help:"Largest body of a single request, or item of a batch."`
	MaxBulkBytes    Bytes `name:"max-bulk-bytes" group:"Limits" default:"16MiB" validate:"min=1" help:"Largest body of a batch or a game file."`
	MaxItems        int   `name:"max-items" group:"Limits" default:"10000" validate:"min=1" help:"Most items in a batch, or games in a file."`
	MaxNodes        int   `name:"max-nodes" group:"Limits" default:"50000000" validate:"min=1" help:"Largest max_nodes that a solve may ask for."`
	MaxSolves       int   `name:"max-solves" group:"Limits" placeholder:"N" validate:"min=0" help:"Solves that run at once. By default half the cores."`
	SolveQueue      int   `name:"solve-queue" group:"Limits" default:"16" validate:"min=0" help:"Solves that may wait for those to end."`
	MaxConnections  int   `name:"max-connections" group:"Limits" default:"1024" validate:"min=1" help:"Most connections that are open at once."`
	MemoryBudget    Bytes `name:"memory-budget" group:"Limits" default:"192MiB" validate:"min=1" help:"Memory shared by the batches, files and solves in progress."`

	HeaderTimeout   time.Duration `name:"header-timeout" group:"Timeouts" default:"5s" validate:"gt=0" help:"Time to send a request's headers."`
	ReadTimeout     time.Duration `name:"read-timeout" group:"Timeouts" default:"15s" validate:"gt=0" help:"Time to send a whole request."`
	WriteTimeout    time.Duration `name:"write-timeout" group:"Timeouts" default:"30s" validate:"gt=0" help:"Time from a request's headers to the end of its answer."`
	IdleTimeout     time.Duration `name:"idle-timeout" group:"Timeouts" default:"120s" validate:"gt=0" help:"Time that an unused connection stays open."`
	QueueTimeout    time.Duration `name:"queue-timeout" group:"Timeouts" default:"3s" validate:"min=0" help:"Time that a batch, file or solve waits for room before it is shed."`
	SolveTimeout    time.Duration `name:"solve-timeout" group:"Timeouts" default:"10s" validate:"gt=0" help:"Time after which a solve gives up."`
	DrainDelay      time.Duration `name:"drain-delay" group:"Timeouts" default:"1s" validate:"min=0" help:"Time to go on serving after SIGTERM, with /readyz failing."`
	ShutdownTimeout time.Duration `name:"shutdown-timeout" group:"Timeouts" default:"18s" validate:"gt=0" help:"Time for requests in flight to finish after that."`
}

// check returns the first fault in the settings, in terms of flags.
func (c *Config) check() error {
	validate := validator.New()
	validate.RegisterTagNameFunc(func(field reflect.StructField) string { return "--" + field.Tag.Get("name") })
	faults, ok := errors.AsType[validator.ValidationErrors](validate.Struct(c))
	if !ok {
		return nil
	}
	switch fault := faults[0]; fault.Tag() {
	case "required_with":
		return errors.New("--tls-cert and --tls-key must be given together")
	case "required":
		return fmt.Errorf("%s must not be empty", fault.Field())
	case "gt":
		return fmt.Errorf("%s must be more than %s", fault.Field(), fault.Param())
	default:
		return fmt.Errorf("%s must be at least %s", fault.Field(), fault.Param())
	}
}
