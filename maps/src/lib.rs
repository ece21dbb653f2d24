//! The maps that come with Buscaminas.
