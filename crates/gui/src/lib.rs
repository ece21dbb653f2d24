//! A front end of Buscaminas.
