//! A static server for this machine alone, which answers as GitHub Pages does.

use std::fs::File;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, ResponseBox, Server};

const DEFAULT_PORT: u16 = 8080;

pub fn forever(folder: &Path, port: Option<u16>) -> Result<()> {
    let listener = match port {
        Some(port) => listen(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => listen_from(DEFAULT_PORT)?,
    };
    println!("Gridlatch is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    serve(folder, listener)
}

fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

fn listen_from(first: u16) -> Result<TcpListener> {
    (first..=u16::MAX).find_map(|port| listen(port).ok()).context("no port is free")
}

fn serve(folder: &Path, listener: TcpListener) -> Result<()> {
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        let response = response(folder, &request)
            // A sandboxed frame has no origin, and loads no module script without this.
            .with_header(header("Access-Control-Allow-Origin", "*"))
            .with_header(header("Cache-Control", "no-cache"));
        // A browser may stop reading or hang up; neither concerns the other requests.
        thread::spawn(|| request.respond(response).ok());
    }
    Ok(())
}

fn response(folder: &Path, request: &Request) -> ResponseBox {
    let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
    let address = request.url().split('?').next().unwrap_or_default();
    let Some(mut path) = locate(folder, address) else { return not_found() };
    if path.is_dir() {
        // Without its last slash, a folder's relative links would point beside it.
        if !address.ends_with('/') {
            let location = format!("/{}/", address.trim_start_matches('/'));
            return Response::empty(301).with_header(header("Location", &location)).boxed();
        }
        path.push("index.html");
    }
    let Ok(file) = File::open(&path) else { return not_found() };
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    Response::from_file(file)
        .with_header(header("Content-Type", &format!("{kind}{charset}")))
        // Keeps Content-Length on big files, by which the page shows a download's progress.
        .with_chunked_threshold(usize::MAX)
        .boxed()
}

/// The path that an address names, unless it leads out of the folder.
fn locate(folder: &Path, address: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(address).decode_utf8().ok()?;
    let path = Path::new(decoded.trim_start_matches('/'));
    path.components().all(|part| matches!(part, Component::Normal(_))).then(|| folder.join(path))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("tiny_http accepts only ASCII requests")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn serves_a_folder_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let site = root.path().join("site");
        fs::create_dir_all(site.join("post")).unwrap();
        for file in ["index.html", "a b.wasm", "a.mjs", "post/index.html", "../private.txt"] {
            fs::write(site.join(file), file).unwrap();
        }
        let listener = listen(0).unwrap();
        let server = listener.local_addr().unwrap();
        thread::spawn(move || serve(&site, listener));

        for (address, expected) in [
            ("/?lang=ko", "\r\n\r\nindex.html"),
            ("/", "Content-Type: text/html; charset=utf-8"),
            ("/a%20b.wasm", "Content-Type: application/wasm\r"),
            ("/a.mjs", "javascript"),
            ("/a.mjs", "Access-Control-Allow-Origin: *"),
            ("/post", "Location: /post/"),
            ("/post/", "\r\n\r\npost/index.html"),
            ("/missing", " 404 "),
            ("/../private.txt", " 404 "),
            ("/%2e%2e/private.txt", " 404 "),
        ] {
            let mut stream = TcpStream::connect(server).unwrap();
            write!(stream, "GET {address} HTTP/1.0\r\n\r\n").unwrap();
            let mut response = String::new();
            stream.read_to_string(&mut response).unwrap();
            assert!(response.contains(expected), "{address} gave {response}");
        }
    }

    #[test]
    fn passes_over_a_busy_port() {
        let busy = listen(0).unwrap();
        let port = busy.local_addr().unwrap().port();
        assert!(listen_from(port).unwrap().local_addr().unwrap().port() > port);
    }
}
