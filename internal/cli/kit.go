package cli

// kitCommands are the commands for testing other implementations.
type kitCommands struct{}
