#include "app/site/html.hpp"

namespace andon::app::site {

std::string escaped(std::string_view text) {
    std::string source;
    for (const char byte : text) {
        switch (byte) {
        case '&':
            source += "&amp;";
            break;
        case '<':
            source += "&lt;";
            break;
        case '>':
            source += "&gt;";
            break;
        case '"':
            source += "&quot;";
            break;
        default:
            source += byte;
        }
    }
    return source;
}

Page::Page(std::string_view path) : top_(path.find('/') == std::string_view::npos ? "" : "../") {}

std::string Page::to(std::string_view path) const {
    return std::string{top_}.append(path);
}

Html Page::link(std::string_view path, std::string_view text) const {
    return html(R"(<a href="{}">{}</a>)", to(path), text);
}

std::string Page::with(std::string_view title, const Html& body) const {
    return html(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{} - Andon</title>
<link rel="stylesheet" href="{}">
</head>
<body>
<nav>{} {} {} {}</nav>
<main>
<h1>{}</h1>
{}</main>
</body>
</html>
)",
                title, to("style.css"), link("index.html", "Andon"), link("scores.html", "Scores"),
                link("days.html", "Days"), link("players.html", "Players"), title, body)
        .source;
}

std::string_view stylesheet() {
    return R"(:root { color-scheme: dark; --flame: #f2b552; --dim: #a59d8e; --rule: #2e2a25; }
* { box-sizing: border-box; }
body { max-width: 48rem; margin: 0 auto; padding: 0 1rem 3rem; color: #e6dfd0;
  font: 1rem/1.45 Georgia, serif; overflow-wrap: anywhere;
  background: #12110f radial-gradient(40rem 16rem at 50% 0, #3a2a12, transparent) no-repeat; }
a { color: var(--flame); text-decoration: none; }
a:hover, a:focus { text-decoration: underline; }
nav { display: flex; gap: 1.2rem; align-items: baseline; padding: .6rem 0; }
nav a { padding: .4rem 0; }
nav a:first-child { margin-right: auto; font-size: 1.3rem; letter-spacing: .08em; }
h1 { margin: 1.2rem 0 .6rem; font-size: 1.8rem; font-weight: normal; line-height: 1.2; }
h2 { margin: 2rem 0 .4rem; color: var(--dim); font-size: .85rem; letter-spacing: .14em;
  text-transform: uppercase; }
small, .quiet { color: var(--dim); }
small { display: block; }
code { white-space: nowrap; }
.motd { padding-left: .8rem; border-left: 3px solid var(--flame); }
table { width: 100%; border-collapse: collapse; }
th { color: var(--dim); font-size: .85rem; font-weight: normal; text-align: left; }
td { padding: .45rem 0; border-top: 1px solid var(--rule); vertical-align: top; }
.rank { width: 1%; padding-right: .8rem; color: var(--dim); white-space: nowrap; }
.figure { padding-left: .8rem; text-align: right; white-space: nowrap; }
.won { color: #9fd68a; }
.links { display: flex; flex-wrap: wrap; gap: .5rem; margin: .7rem 0; }
.links a { padding: .4rem .8rem; border: 1px solid var(--rule); border-radius: 1.2rem; }
.figures { display: flex; flex-wrap: wrap; gap: .6rem 2rem; }
.figures b { font-size: 1.6rem; font-weight: normal; }
pre { margin: 0; font: .85rem/1.4 "DejaVu Sans Mono", Menlo, Consolas, monospace;
  white-space: pre-wrap; }
pre span.line { display: block; min-height: 1.4em; padding-left: 2em; text-indent: -2em; }
/* Eighty columns, at whatever size fills the page. */
pre.screen { margin: 1rem -1rem; padding: .5rem .2rem; overflow-x: auto; background: #000;
  color: #d0d0d0; font-size: min(.975rem, 2.02vw); line-height: 1.16; white-space: pre; }
)";
}

} // namespace andon::app::site
