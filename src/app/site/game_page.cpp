#include "app/site/game_page.hpp"

#include "app/site/paths.hpp"
#include "app/site/tables.hpp"
#include "base/text.hpp"
#include "render/memory_renderer.hpp"
#include "store/past_runs.hpp"
#include "store/replay/playback.hpp"
#include "store/save/finished_run.hpp"
#include "ui/shell/watch.hpp"

namespace andon::app::site {

namespace {

constexpr Pos screen_size{80, 24};

using Lines = std::vector<std::string>;

std::string css_colour(render::Rgb colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string css_of(const render::Style& style) {
    constexpr int faint_percent = 60;
    render::Rgb ink = render::rgb_of(style.colour);
    render::Rgb paper =
        style.background == render::own_colour ? render::Rgb{} : render::rgb_of(style.background);
    if (style.faint) {
        ink = render::mixed(paper, ink, faint_percent);
    }
    if (style.reverse) {
        std::swap(ink, paper);
    }
    return fmt::format("color:{};background:{}{}{}", css_colour(ink), css_colour(paper),
                       style.bold ? ";font-weight:bold" : "",
                       style.underline ? ";text-decoration:underline" : "");
}

Html in_colour(const render::Frame& frame) {
    Html rows;
    for (int y = 0; y < screen_size.y; ++y) {
        for (int x = 0; x < screen_size.x;) {
            const render::Style style = frame[{x, y}].style;
            std::u32string text;
            for (; x < screen_size.x && frame[{x, y}].style == style; ++x) {
                if (const render::Cell& cell = frame[{x, y}]; cell.glyph != 0) {
                    text += cell.text();
                }
            }
            rows += html(R"(<span style="{}">{}</span>)", css_of(style), encode_utf8(text));
        }
        rows += html("\n");
    }
    return rows;
}

std::optional<Html> last_screen_of(const store::Rules& rules, const std::string& recording) {
    try {
        store::Replay replay{rules, recording};
        replay.seek(replay.length());
        render::MemoryRenderer terminal{screen_size, {render::direct_colours, false}};
        ui::Console console{terminal, *rules.content, {}};
        ui::SpectatorView view{console, [&]() -> const view::Queries& { return replay.queries(); }};
        console.show([&](ui::Frame& frame) { view.draw(frame); });
        return in_colour(terminal.screen());
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Lines read_morgue(const std::string& path) {
    Lines lines;
    try {
        const std::string text = read_file(path, store::largest_morgue);
        for (const std::string_view line : split(text, '\n')) {
            lines.push_back(printable(line));
        }
    } catch (const Failure&) {
        // The page has what the log has.
    }
    return lines;
}

/// Takes out the morgue's own picture, which ends in the status line, before the first heading.
Html take_plain_screen(Lines& morgue) {
    const auto heading = std::ranges::find(morgue, "Last messages");
    if (heading == morgue.end() || heading - morgue.begin() <= screen_size.y ||
        (heading - 2)->find("T:") == std::string::npos) {
        return {};
    }
    const auto top = heading - screen_size.y - 1;
    Html rows = html("{}\n", joined(std::span{top, heading - 1}, "\n"));
    morgue.erase(top, heading);
    return rows;
}

/// A line with an indented one under it is a heading.
Html sections_of(const Lines& morgue) {
    Html body = html("<pre>");
    for (std::size_t index = 0; index < morgue.size(); ++index) {
        const std::string& line = morgue[index];
        const bool next_is_indented =
            index + 1 < morgue.size() && morgue[index + 1].starts_with("  ");
        if (line.starts_with("  ")) {
            body += html(R"(<span class="line">{}</span>)", line.substr(2));
        } else if (next_is_indented) {
            body += html("</pre>\n<h2>{}</h2>\n<pre>", line);
        } else {
            body += html(R"(<span class="line">{}</span>)", line);
        }
    }
    return body += html("</pre>\n");
}

Html links_to(const Page& page, const Game& game, const Downloads& downloads) {
    Html links;
    const auto offer = [&](const std::string& file, std::string_view extension,
                           std::string_view label) {
        if (!file.empty()) {
            links += html(R"(<a href="{}" download>{}</a>)",
                          page.to(game_path(game.run, extension)), label);
        }
    };
    offer(downloads.recording, "replay", "Recording");
    offer(downloads.cast, "cast", "Asciicast");
    offer(downloads.morgue, "txt", "Morgue file");
    return html("<p class=\"links\">{}</p>\n{}", links,
                Html{!downloads.recording.empty() ? "<p class=\"quiet\">Watch the recording with "
                                                    "<code>andon --replay FILE</code>.</p>\n"
                                                  : ""});
}

} // namespace

std::string game_page(const Page& page, const store::Rules& rules, const Game& game,
                      const Downloads& downloads) {
    const view::ScoreEntry score = store::score_of(game.fields());
    Html body = html(
        "<p>{} played {} in {}, for {} in {}. It ended on {}.</p>\n",
        page.link(page_path("players", game.name), game.name), with_article(game.role),
        campaign_name(*rules.content, game.campaign), counted(game.points, "point"),
        counted(score.turns, "turn"),
        page.link(page_path("days", store::dashed_date(game.day)), store::dashed_date(game.day)));
    Lines morgue = read_morgue(downloads.morgue);
    const Html plain = take_plain_screen(morgue);
    const auto coloured = last_screen_of(rules, downloads.recording);
    if (const Html screen = coloured.value_or(plain); !screen.source.empty()) {
        // A browser drops a newline that opens a <pre>, and the first row may be empty.
        body += html("<pre class=\"screen\">\n{}</pre>\n", screen);
    }
    body += links_to(page, game, downloads);
    body +=
        morgue.empty() ? html("<p>There is no morgue for this game.</p>\n") : sections_of(morgue);
    return page.with(fmt::format("{}, {}", game.name, score.cause), body);
}

} // namespace andon::app::site
