#include "app/site/site.hpp"
#include "base/text.hpp"
#include "store/administration.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/server.hpp"
#include "support/web_site.hpp"

#include <utility>

namespace andon::test {
namespace {

struct Site : Server {
    std::string out = scratch.path() + "/www";
    store::ServerSettings settings;

    app::site::Changes write() const {
        return app::site::write_site({rules, folders.shared, out, settings});
    }
    std::string page(const std::string& path) const { return bytes_of(out + "/" + path); }
};

TEST_CASE("a server without a game has a site all the same", "[app]") {
    const Site site;
    CHECK(tool({"site", site.folders.shared, site.out}).status == 0);
    CHECK(faults_in_site(site.out).empty());
    CHECK_THAT(tool({"site", site.folders.shared + "s", site.out}).err, says("no such folder"));
    CHECK(tool({"site", site.folders.shared, site.out, "--from", "1 May"}).status == 2);
}

TEST_CASE("a game's page has its last screen in colour, its morgue and its files", "[app]") {
    const Site site;
    const std::string game = "games/" + site.finish_game("Jiro");
    site.write();
    CHECK_THAT(site.page(game + ".html"),
               says(">@</span>") && says("background:#") && says("<h2>Carrying</h2>"));
    CHECK(site.page(game + ".cast").starts_with(R"({"version":2)"));
    CHECK(tool({"export", site.out + "/" + game + ".replay", site.out + ".cast"}).status == 0);
    CHECK(faults_in_site(site.out).empty());
}

TEST_CASE("names and messages that hold markup stay text, and break no link", "[app]") {
    Site site;
    const std::string markup = "<script>\"&\x1b";
    site.settings = {.motd = "<script>", .contact = "<script>"};
    site.settings.tournaments = {{"<script>/..", {"20200101", "20990101"}}};
    site.finish_game("<script>&\"%2F");
    site.log({markup, 5, true, markup, markup, 3, markup, markup, "normal", markup});
    site.log({.name = std::string(1000, '/')});
    site.log({.name = ""});
    const std::string run = site.log({.name = "../x", .mode = "seeded"});
    site.scratch.write("shared/morgue/%2E%2E%2Fx-" + run + ".txt", markup + "\n  " + markup);
    site.scratch.write("shared/replays/%2E%2E%2Fx-" + run + ".replay", "not a recording");
    site.write();
    CHECK(faults_in_site(site.out).empty());
    for (const std::string& path : files_below(site.out, ".html")) {
        CAPTURE(path);
        CHECK_THAT(bytes_of(path), !says("<script") && !says("\x1b") && !says(" src="));
    }
    CHECK_THAT(site.page("games/" + run + ".html"), says("<h2>&lt;script&gt;"));
    CHECK_THAT(site.page("index.html"), says("&lt;script&gt;&amp;&quot;%2F"));
}

TEST_CASE("scores are listed by campaign, class, telling, day and tournament", "[app]") {
    Site site;
    site.settings.tournaments = {{"New Year", {"20270101", "20270105"}}};
    site.log({.name = "Ann", .campaign = "night", .role = "ninja", .telling = 2});
    site.log({.name = "Bo", .ended = "20270106"});
    site.log({.name = "Cheat", .mode = "seeded"});
    site.log({.name = "Tester", .mode = "debug"});
    site.write();
    for (const char* path : {"scores/night", "scores/night-ninja", "scores/night-telling-2",
                             "tournaments/new~20year"}) {
        CHECK_THAT(site.page(std::string{path} + ".html"),
                   says(">Ann<") && !says(">Bo<") && !says(">Cheat<"));
    }
    CHECK_THAT(site.page("days/2027-01-06.html"), says(">Bo<") && !says(">Ann<"));
    CHECK_THAT(site.page("scores/road.html"), says(">Bo<") && !says(">Cheat<"));
    CHECK_THAT(site.page("index.html"), says(">Cheat<") && !says("Tester"));
}

TEST_CASE("a streak is ranked wins in a row", "[app]") {
    const Site site;
    for (const bool won : {true, true, true, false, true}) {
        site.log({.won = won});
    }
    site.log({.name = "JIRO", .won = false, .mode = "seeded"});
    site.log({.won = true});
    site.write();
    CHECK_THAT(site.page("players/jiro.html"), says("<b>5</b><small>wins") &&
                                                   says("<b>2</b><small>present streak") &&
                                                   says("<b>3</b><small>longest streak"));
}

TEST_CASE("only what has changed is written, and the result is that of a fresh start", "[app]") {
    Site site;
    site.settings.most_casts = 1;
    const std::string old = "games/" + site.log({.name = "Ann", .campaign = "night"}) + ".html";
    site.enrol("Jiro");
    site.finish_game("Jiro");
    const std::string removed = site.finish_game("Cheat");
    site.write();
    CHECK(site.write().written == 0);

    overwrite(site.out + "/" + old, site.page(old) + "untouched");
    site.scratch.write("www/robots.txt", "");
    site.finish_game("Jiro");
    store::remove_score(site.folders, removed);
    store::rename_player(site.folders, "Jiro", "Taro");
    site.write();
    CHECK(site.page(old).ends_with("untouched"));
    CHECK(faults_in_site(site.out) == Words{"not linked: " + site.out + "/robots.txt"});
    CHECK(files_below(site.out, ".cast").size() == 1);

    const std::string updated = std::exchange(site.out, site.out + "-fresh");
    site.write();
    for (const std::string& path : files_below(site.out, ".html")) {
        CAPTURE(path);
        CHECK(
            (path.ends_with(old) || bytes_of(path) == bytes_of(replaced(path, site.out, updated))));
    }
}

} // namespace
} // namespace andon::test
