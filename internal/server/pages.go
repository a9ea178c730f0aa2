package server

// addPages adds the routes that are for people: the playground, the API reference
// and board pictures.
func (s *Server) addPages(limited func(handler) handler) {
	_ = limited
}
