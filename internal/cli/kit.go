package cli

// kitCommands are the commands for testing other implementations.
type kitCommands struct {
	Conform conformCommand `cmd:"" help:"Test another program's forbidden points or its games, and diagnose its mistakes."`
	Vectors vectorsCommand `cmd:"" help:"Write the conformance suite as JSON Lines, for tests in any language."`
	Perft   perftCommand   `cmd:"" help:"Count the legal move sequences of a given length."`
}

// disputedFlag is the flag of the commands that use the conformance suite.
type disputedFlag struct {
	SkipDisputed bool `help:"Leave out boards on which it matters whether a winning stone extends a three."`
}
