#include "app/site/site.hpp"

#include "app/asciicast.hpp"
#include "app/site/game_page.hpp"
#include "app/site/paths.hpp"
#include "app/site/tables.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/past_runs.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/live_status.hpp"

namespace andon::app::site {

namespace {

constexpr std::size_t most_in_a_table = 100;
constexpr std::size_t most_in_a_taste = 5;
constexpr std::size_t most_recent = 20;

bool is_plain(const Game& game) {
    return game.mode == store::Mode::normal;
}

std::string dates_of(const store::Period& period) {
    return fmt::format("From {} to {}",
                       period.from.empty() ? "the start" : store::dashed_date(period.from),
                       period.to.empty() ? "now" : store::dashed_date(period.to));
}

/// Where a game's files would be in the shared directory.
struct Sources {
    std::string morgue;
    std::string recording;
};

class Writer {
public:
    explicit Writer(const Request& request)
        : request_(request),
          content_(*request.rules.content), folders_{request.shared, request.shared},
          output_(request.out), records_(read_games(folders_, request.period)),
          layout_(mix(hash_text(request.rules.version), hash_text(stylesheet()))) {
        for (const Game& game : records_) {
            games_.push_back(&game);
        }
    }

    /// The lists come after what they list, so that they never lead to nothing.
    Changes write() {
        output_.keep("style.css", layout_, [] { return std::string{stylesheet()}; });
        write_games();
        write_players();
        write_days();
        write_scores();
        write_index(write_tournaments());
        return output_.finish();
    }

private:
    using Body = std::function<Html(const Page&)>;

    /// For a page that shows nothing but these games.
    void keep_page(const std::string& path, const std::string& title, const Games& games,
                   const Body& body) {
        output_.keep(path, mix(mix(layout_, hash_text(title)), digest_of(games)), [&] {
            const Page page{path};
            return page.with(title, body(page));
        });
    }

    /// For one that is quick to make, and is compared as it stands.
    void keep_page(const std::string& path, const std::string& title, const Body& body) {
        const Page page{path};
        std::string text = page.with(title, body(page));
        output_.keep(path, hash_text(text), [&] { return std::move(text); });
    }

    /// A source that cannot be read is no reason to stop.
    Downloads attach_files(const std::string& page, const Sources& from, bool with_cast) {
        const auto attach = [&](std::string_view extension, const auto& make) {
            return output_.attach(page, extension, [&]() -> std::optional<std::string> {
                try {
                    return make();
                } catch (const Failure&) {
                    return std::nullopt;
                }
            });
        };
        Downloads files{
            attach("txt", [&] { return read_file(from.morgue, store::largest_morgue); }),
            attach("replay", [&] { return read_file(from.recording, store::largest_recording); })};
        if (with_cast) {
            files.cast = attach("cast", [&] {
                store::Replay replay{request_.rules, files.recording};
                return asciicast_of(replay, content_);
            });
        } else {
            output_.detach(page, "cast");
        }
        return files;
    }

    void write_game(const Game& game, bool with_cast) {
        const std::string path = game_path(game.run, "html");
        const auto digest_with = [&](bool morgue, bool recording) {
            return mix(mix(layout_, game.digest),
                       (morgue ? 1U : 0U) | (recording ? 2U : 0U) | (with_cast ? 4U : 0U));
        };
        // Files are only ever added, so a page that has both need not look for them again.
        std::uint64_t digest = digest_with(true, true);
        Sources from;
        if (!output_.has(path, digest)) {
            const std::string stem = "/" + store::file_stem_of(game.fields());
            from = {folders_.morgues() + stem + ".txt", folders_.replays() + stem + ".replay"};
            digest = digest_with(path_exists(from.morgue), path_exists(from.recording));
        }
        output_.keep(path, digest, [&] {
            return game_page(Page{path}, request_.rules, game, attach_files(path, from, with_cast));
        });
    }

    void write_games() {
        const auto most_casts = static_cast<std::size_t>(request_.settings.most_casts);
        for (std::size_t index = 0; index < games_.size(); ++index) {
            write_game(*games_[index], most_casts == 0 || games_.size() - index <= most_casts);
        }
    }

    void write_players() {
        const Groups players = by_player(games_);
        for (const auto& player : players) {
            const Games& games = player.second;
            const std::string& name = games.back()->name;
            keep_page(page_path("players", name), name, games, [&](const Page& page) {
                Html body = figures_of(standing_of(games));
                body +=
                    table_of_games(page, content_, "Wins",
                                   best(only(games, &Game::won), most_in_a_table), Ranks::shown);
                return body += table_of_games(page, content_, "Every game",
                                              latest(games, games.size()), Ranks::hidden);
            });
        }
        keep_page("players.html", "Players", games_,
                  [&](const Page& page) { return table_of_players(page, standings(players)); });
    }

    /// The campaigns score differently, so each has its own table.
    Html best_by_campaign(const Page& page, const Games& games, std::size_t most) const {
        Html tables;
        for (const auto& [campaign, its] : grouped(only(games, is_plain), &Game::campaign)) {
            tables += table_of_games(page, content_, "Best in " + campaign_name(content_, campaign),
                                     best(its, most), Ranks::shown);
        }
        return tables;
    }

    void write_days() {
        Groups days = grouped(games_, &Game::day);
        for (const Game* game : games_) {
            if (!game->contest.empty() && game->contest != game->day) {
                days[game->contest].push_back(game);
            }
        }
        std::map<std::string, Html, std::greater<>> months;
        for (const auto& day : days) {
            const std::string date = store::dashed_date(day.first);
            keep_page(page_path("days", date), date, day.second, [&](const Page& page) {
                const Games tries =
                    only(day.second, [&](const Game& game) { return game.contest == day.first; });
                Html body = table_of_games(page, content_, "The daily night",
                                           best(tries, most_in_a_table), Ranks::shown);
                body += best_by_campaign(page, day.second, most_in_a_table);
                const Games rest = only(day.second, std::not_fn(&Game::is_ranked));
                return body += table_of_games(page, content_, "Unranked",
                                              latest(rest, most_in_a_table), Ranks::hidden);
            });
            const std::size_t dash = date.rfind('-');
            months[date.substr(0, dash)] +=
                Page{"days.html"}.link(page_path("days", date), date.substr(dash + 1));
        }
        keep_page("days.html", "Days", [&](const Page& /*page*/) {
            Html body =
                html("<p class=\"quiet\">Each day's best games and its contest, in UTC.</p>\n");
            for (const auto& [month, links] : months) {
                body += html("<h2>{}</h2>\n<p class=\"links\">{}</p>\n", month, links);
            }
            return body;
        });
    }

    /// Returns a link to it, for a page at the top.
    Html write_table(const std::string& key, const std::string& title, const std::string& label,
                     const Games& games) {
        const std::string path = page_path("scores", key);
        const Games shown = best(games, most_in_a_table);
        keep_page(path, title, shown, [&](const Page& page) {
            return table_of_games(page, content_, "Best games", shown, Ranks::shown);
        });
        return Page{"scores.html"}.link(path, label);
    }

    Html write_campaign(const std::string& key, const Games& games) {
        const std::string name = campaign_name(content_, key);
        Html classes = write_table(key, name, "All classes", games);
        for (const auto& [role, its] : grouped(games, &Game::role)) {
            classes += write_table(key + "-" + role, name + ": " + role, capitalised(role), its);
        }
        std::map<int, Games> by_telling;
        for (const Game* game : games) {
            by_telling[game->telling].push_back(game);
        }
        Html tellings;
        for (const auto& [telling, its] : by_telling) {
            tellings += write_table(fmt::format("{}-telling-{}", key, telling),
                                    fmt::format("{}: telling {}", name, telling),
                                    fmt::format("Telling {}", telling), its);
        }
        return html("{}<p class=\"links\">{}</p>\n<p class=\"links\">{}</p>\n",
                    table_of_games(Page{"scores.html"}, content_, name,
                                   best(games, most_in_a_taste), Ranks::shown),
                    classes, tellings);
    }

    void write_scores() {
        Html body;
        for (const auto& [campaign, its] : grouped(only(games_, is_plain), &Game::campaign)) {
            body += write_campaign(campaign, its);
        }
        Html others;
        for (const auto& [mode, its] :
             grouped(only(games_, std::not_fn(&Game::is_ranked)),
                     [](const Game& game) { return std::string{name_of(game.mode)}; })) {
            const std::string title = capitalised(mode) + " games";
            others += write_table("unranked-" + mode, title, title, its);
        }
        keep_page("scores.html", "Scores", [&](const Page& page) {
            return html("{}<h2>Scored apart</h2>\n<p class=\"links\">{}{}</p>\n", body,
                        page.link("days.html", "The daily nights"), others);
        });
    }

    /// Returns the index's list of them.
    Html write_tournaments() {
        Html list;
        for (const store::Tournament& tournament : request_.settings.tournaments) {
            const std::string path = page_path("tournaments", tournament.name);
            const Games games = only(games_, [&](const Game& game) {
                return game.is_ranked() && tournament.period.holds(game.fields());
            });
            keep_page(path, tournament.name, [&](const Page& page) {
                return html("<p>{}, in UTC. A game counts if it is ranked, and begins and ends in "
                            "those days.</p>\n{}{}",
                            dates_of(tournament.period),
                            table_of_players(page, standings(by_player(games))),
                            best_by_campaign(page, games, most_in_a_table));
            });
            list +=
                html("<p>{}<small>{}</small></p>\n", Page{"index.html"}.link(path, tournament.name),
                     dates_of(tournament.period));
        }
        return list.source.empty() ? list : html("<h2>Tournaments</h2>\n{}", list);
    }

    Html playing_now() const {
        Html rows;
        for (const store::LiveGame& game : store::live_games(folders_)) {
            rows += html("<tr><td>{}, {}</td></tr>\n", game.name, game.summary);
        }
        return html("<h2>Playing now</h2>\n{}", rows.source.empty()
                                                    ? html("<p class=\"quiet\">Nobody.</p>\n")
                                                    : html("<table>\n{}</table>\n", rows));
    }

    void write_index(const Html& tournaments) {
        keep_page("index.html", "The Hundred Lanterns", [&](const Page& page) {
            Html body = html("<p>A roguelike of light, stealth and honour in old Japan.</p>\n");
            const auto paragraph = [&](std::string_view style, const std::string& text) {
                body += text.empty() ? Html{} : html("<p class=\"{}\">{}</p>\n", style, text);
            };
            paragraph("motd", request_.settings.motd);
            paragraph("quiet", request_.settings.contact);
            const store::Period& period = request_.period;
            paragraph("quiet", period.from.empty() && period.to.empty() ? "" : dates_of(period));
            body += playing_now();
            body += tournaments;
            body +=
                table_of_games(page, content_, "Latest wins",
                               latest(only(games_, &Game::won), most_in_a_taste), Ranks::hidden);
            return body += table_of_games(page, content_, "Recent games",
                                          latest(games_, most_recent), Ranks::hidden);
        });
    }

    const Request& request_;
    const content::Content& content_;
    store::Folders folders_;
    Output output_;
    std::deque<Game> records_;
    Games games_;
    std::uint64_t layout_; ///< A new version may lay any page out otherwise.
};

} // namespace

Changes write_site(const Request& request) {
    // A mistyped name would otherwise empty the site.
    if (!is_folder(request.shared)) {
        throw Failure(fmt::format("cannot read {}: there is no such folder", request.shared));
    }
    return Writer{request}.write();
}

} // namespace andon::app::site
