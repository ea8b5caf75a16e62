// Commands that measure the game's balance: duels, bots' games, and the search for better figures.
#include "app/installation.hpp"
#include "app/tool/tool.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "sim/bot_game.hpp"
#include "sim/duel.hpp"
#include "sim/statistics.hpp"
#include "sim/tuner.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "content/load/load.hpp"
#include <charconv>
#include <chrono>
#include <numeric>

namespace andon::app::tool {

namespace {

using content::Content;
using sim::BotGame;
using sim::Bout;
using sim::rate_of;

constexpr std::uint64_t most_runs = 1'000'000;

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    }

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

template <class Enum>
Enum choice_of(const Call& call, std::string_view flag) {
    const std::string name = call.arguments.text(flag).value_or(std::string{name_of(Enum{})});
    const auto value = enum_named<Enum>(name);
    if (!value) {
        throw WrongUsage(fmt::format("there is no {} \"{}\".{}", flag, name,
                                     suggestion(name, enum_names<Enum>)));
    }
    return *value;
}

template <class Result>
std::vector<int> figures(const std::vector<Result>& results, int Result::*figure, auto is_counted) {
    std::vector<int> values;
    for (const Result& result : results) {
        if (std::invoke(is_counted, result)) {
            values.push_back(result.*figure);
        }
    }
    return values;
}

/// "katana", or "katana:thirsty:3", or "lantern:sutra_paper".
content::Stock kit_item(const Content& content, std::string_view text) {
    const std::vector<std::string_view> words = split(text, ':');
    const std::string key{trimmed(words.empty() ? text : words.front())};
    content::Stock stock{.item = content.successor_of<content::ItemDef>(key)};
    if (stock.item) {
        stock.make = content.remade.at(key);
    } else {
        stock.item = named<content::ItemDef>(content, key);
    }
    if (content[stock.item].part) {
        throw WrongUsage(fmt::format("a part goes after its lantern, as in lantern:{}.", key));
    }
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string word{trimmed(words[index])};
        const content::ItemRef part = content.find<content::ItemDef>(word);
        if (const auto rank = parse_number(word)) {
            if (*rank > content::Make::highest_rank) {
                throw WrongUsage(fmt::format("a rank is at most {}.", content::Make::highest_rank));
            }
            stock.make.rank = static_cast<int>(*rank);
        } else if (!part || !content[part].part) {
            stock.make.qualities.push_back(named<content::QualityDef>(content, word));
        } else if (content[stock.item].is(content::ItemTrait::lantern)) {
            stock.make.parts.push_back(part);
        } else {
            throw WrongUsage(fmt::format("\"{}\" is no lantern, so it takes no parts.", key));
        }
    }
    return stock;
}

std::vector<Bout> run_duels(const Call& call, const Content& content) {
    sim::Duel duel;
    for (const std::string& key : call.arguments.operands()) {
        const auto role = content.find<content::ClassDef>(key);
        duel.fighters.push_back(role ? content[role].body
                                     : named<content::CreatureDef>(content, key));
    }
    if (duel.fighters.size() < 2 || duel.fighters.size() > sim::most_duellists) {
        throw WrongUsage(fmt::format("a duel takes from 2 to {} fighters.", sim::most_duellists));
    }
    duel.light = choice_of<sim::ArenaLight>(call, "light");
    duel.level = static_cast<int>(call.arguments.number("level", 1, 99).value_or(1));
    duel.melee_only = call.arguments.has("melee");
    if (const std::optional<std::string> kit = call.arguments.text("kit")) {
        for (const std::string_view key : split(*kit, ',')) {
            duel.kit.push_back(kit_item(content, key));
        }
    }
    const std::uint64_t seed = call.arguments.number("seed", 0, UINT64_MAX).value_or(1);
    // Spread out, so that one seed's bouts are not the next one's.
    return sim::fight(
        content, duel,
        call.sweep(seed * most_runs, call.arguments.number("runs", 1, most_runs).value_or(1000)));
}

std::vector<BotGame> run_bots(const Call& call, const content::SharedContent& content) {
    const store::Rules rules{content, store::rules_id(*content)};
    const std::string role =
        content->key(named<content::ClassDef>(*content, call.arguments.required("class")));
    const view::Terms terms =
        terms_from(call.arguments, *content, content->find<content::ClassDef>(role));
    const std::optional<std::string> folder = call.arguments.text("record");
    sim::BotPlan plan{choice_of<bot::PlayStyle>(call, "style"), folder.has_value()};
    if (const std::optional<std::string> path = call.arguments.text("scenario")) {
        if (folder) {
            throw WrongUsage("--record is for whole games, and cannot go with --scenario.");
        }
        plan.scenario = content::load_drawn_map(*content, *path);
    }
    const sim::Sweep sweep = call.sweep();
    if (folder) {
        make_folders(*folder);
    }
    return sim::for_each_seed(sweep, [&](std::uint64_t seed) {
        BotGame game = sim::play_bot_game(rules, {"Bot", role, seed, false, terms}, plan);
        if (folder) {
            const store::SavePaths paths{fmt::format("{}/{}-{}", *folder, role, seed)};
            replace_file(paths.journal(), std::exchange(game.journal, {}));
            replace_file(paths.recording(), std::exchange(game.recording, {}));
        }
        return game;
    });
}

/// The commonest first.
std::string tally(std::string_view title, const std::map<std::string, int>& counts) {
    std::vector<std::pair<std::string, int>> rows{counts.begin(), counts.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, int>::second);
    std::string text = rows.empty() ? "" : fmt::format("\n{}\n", title);
    for (const auto& [what, count] : rows) {
        text += fmt::format("{:>6}  {}\n", count, what);
    }
    return text;
}

std::string_view end_of(const BotGame& game) {
    if (!game.ending) {
        return "stuck";
    }
    return game.won() ? "win" : "death";
}

Json runs_of(const std::vector<BotGame>& games, std::uint64_t seed) {
    Json runs = Json::array();
    for (const BotGame& game : games) {
        const sim::RunTally& run = game.tally;
        runs.push_back({{"seed", seed++},
                        {"turns", game.turns},
                        {"end", end_of(game)},
                        {"place", run.place},
                        {"killer", run.killer.empty() ? Json() : Json(run.killer)},
                        {"places", run.places},
                        {"gear", run.gear},
                        {"tales", run.tales},
                        {"foes", run.foes},
                        {"lapses", game.lapses},
                        {"waits", run.waits},
                        {"hunted", run.hunted},
                        {"hunted_by_both", run.hunted_by_both}});
    }
    return runs;
}

sim::Knob knob_of(const std::string& text) {
    const std::size_t equals = text.find('=');
    const std::size_t dots = text.rfind("..");
    sim::Knob knob{text.substr(0, equals)};
    const auto read = [&](std::size_t from, std::size_t to, int& number) {
        const auto [end, fault] = std::from_chars(text.data() + from, text.data() + to, number);
        return fault == std::errc{} && end == text.data() + to &&
               magnitude(std::max(number, -1'000'000)) < 1'000'000;
    };
    if (dots == std::string::npos || equals >= dots || !read(equals + 1, dots, knob.from) ||
        !read(dots + 2, text.size(), knob.to)) {
        throw WrongUsage(
            fmt::format("--vary must be like monster.rat.hp=2..12, not \"{}\".", text));
    }
    return knob;
}

} // namespace

Report duel(const Call& call) {
    const content::SharedContent content = call.load_content();
    const Stopwatch stopwatch;
    const std::vector<Bout> bouts = run_duels(call, *content);
    const double seconds = stopwatch.seconds();
    const auto count = [&](sim::Verdict verdict) {
        return std::ranges::count(bouts, verdict, &Bout::verdict);
    };
    const auto hit_rate = [&](sim::Blows Bout::*side) {
        long long tried = 0;
        long long landed = 0;
        for (const Bout& bout : bouts) {
            tried += (bout.*side).tried;
            landed += (bout.*side).landed;
        }
        return rate_of(landed, tried);
    };
    const std::vector<int> lengths =
        figures(bouts, &Bout::turns, [](const Bout& /*any*/) { return true; });
    const long long turns_fought = std::accumulate(lengths.begin(), lengths.end(), 0LL);
    const int health = sim::median(figures(bouts, &Bout::health, [](const Bout& bout) {
        return bout.verdict == sim::Verdict::victory;
    }));
    std::string text = fmt::format("{} in {:.2f} s. Ranges are 95% intervals.\n",
                                   counted(static_cast<int>(bouts.size()), "duel"), seconds);
    for (const auto& [name, verdict] : {std::pair{"Victories", sim::Verdict::victory},
                                        {"Defeats", sim::Verdict::defeat},
                                        {"Draws", sim::Verdict::draw}}) {
        text += fmt::format("{:<16}{:>7}  {}\n", name, count(verdict),
                            rate_of(count(verdict), std::ssize(bouts)).text());
    }
    text += fmt::format(
        "Median length   {:>7}  turns\nHealth left     {:>6}%  at the median of victories\n"
        "Hit rate                 {}\nHit rate against         {}\n",
        sim::median(lengths), health, hit_rate(&Bout::first).text(), hit_rate(&Bout::rest).text());
    const sim::Rate wins = rate_of(count(sim::Verdict::victory), std::ssize(bouts));
    return {text, Json::object({{"victory", count(sim::Verdict::victory)},
                                {"defeat", count(sim::Verdict::defeat)},
                                {"draw", count(sim::Verdict::draw)},
                                {"victory_interval", std::vector{wins.least, wins.most}},
                                {"median_turns", sim::median(lengths)},
                                {"median_health", health},
                                {"hit_rate", hit_rate(&Bout::first).percent},
                                {"hit_rate_against", hit_rate(&Bout::rest).percent},
                                {"turns", turns_fought},
                                {"seconds", seconds}})};
}

Report bot(const Call& call) {
    const content::SharedContent content = call.load_content();
    const Stopwatch stopwatch;
    const std::vector<BotGame> games = run_bots(call, content);
    const double seconds = stopwatch.seconds();
    std::map<std::string, int> places;
    std::map<std::string, int> causes;
    std::map<std::string, int> stuck_at;
    long long turns_played = 0;
    std::uint64_t seed = call.sweep().first_seed;
    for (const BotGame& game : games) {
        turns_played += game.turns;
        if (!game.ending) {
            ++stuck_at[fmt::format("seed {}, turn {}, {}: {}", seed, game.turns, game.whereabouts,
                                   game.objective)];
        } else if (!game.won()) {
            ++places[game.whereabouts];
            ++causes[replaced(replaced(game.ending->cause, " in the dark", ""), " left unlit", "")];
        }
        ++seed;
    }
    const auto wins = std::ranges::count_if(games, &BotGame::won);
    const auto prologues = std::ranges::count_if(games, &BotGame::past_prologue);
    const auto deaths = std::ssize(games) - wins - std::ssize(stuck_at);
    const auto of_wins = [&](int BotGame::*figure) {
        return sim::median(figures(games, figure, &BotGame::won));
    };
    const sim::Rate win_rate = rate_of(wins, std::ssize(games));
    std::string text =
        fmt::format("{} games: {} won, {} died, {} stuck. {} turns in {:.1f} s.\nWon {}; got past "
                    "the prologue {}. Ranges are 95% intervals.\n",
                    games.size(), wins, deaths, stuck_at.size(), turns_played, seconds,
                    win_rate.text(), rate_of(prologues, std::ssize(games)).text());
    if (wins > 0) {
        text += fmt::format("The median win: {} turns, {} lanterns left, honour {}, level {}.\n",
                            of_wins(&BotGame::turns), of_wins(&BotGame::lanterns),
                            of_wins(&BotGame::honour), of_wins(&BotGame::level));
    }
    text += tally("Deaths by place", places) + tally("Deaths by cause", causes) +
            tally("Stuck", stuck_at);
    return {text, Json::object({{"games", games.size()},
                                {"wins", wins},
                                {"deaths", deaths},
                                {"stuck", stuck_at.size()},
                                {"win_interval", std::vector{win_rate.least, win_rate.most}},
                                {"past_prologue", prologues},
                                {"win_turns", of_wins(&BotGame::turns)},
                                {"win_lanterns", of_wins(&BotGame::lanterns)},
                                {"win_honour", of_wins(&BotGame::honour)},
                                {"deaths_by_place", places},
                                {"deaths_by_cause", causes},
                                {"turns", turns_played},
                                {"seconds", seconds},
                                {"runs", runs_of(games, call.sweep().first_seed)}})};
}

Report tune(const Call& call) {
    const content::SharedContent content = call.load_content();
    call.arguments.required("vary");
    call.arguments.required("target");
    const auto target = static_cast<double>(*call.arguments.number("target", 0, 100));
    const bool by_duel = !call.arguments.operands().empty();
    if (by_duel == call.arguments.has("class")) {
        throw WrongUsage("name either the fighters of a duel, or a --class and --seeds for a bot.");
    }
    std::vector<sim::Knob> knobs;
    std::ranges::transform(call.arguments.texts("vary"), std::back_inserter(knobs), knob_of);
    const std::vector<sim::Trial> trials =
        sim::tune(*content, knobs, target, [&](const content::SharedContent& changed) {
            if (by_duel) {
                const std::vector<Bout> bouts = run_duels(call, *changed);
                return rate_of(std::ranges::count(bouts, sim::Verdict::victory, &Bout::verdict),
                               std::ssize(bouts))
                    .percent;
            }
            const std::vector<BotGame> games = run_bots(call, changed);
            return rate_of(std::ranges::count_if(games, &BotGame::won), std::ssize(games)).percent;
        });
    const sim::Trial& best = trials.front();
    std::string text = fmt::format(
        "The nearest to {}% in {} is {:.1f}%. No file has been changed. To have it, set:\n", target,
        counted(static_cast<int>(trials.size()), "trial"), best.percent);
    std::vector<Json> changes;
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        const int now = sim::value_at(*content, knobs[index].path);
        text += fmt::format("  {} = {}  (it is {})\n", knobs[index].path, best.values[index], now);
        changes.push_back(
            Json::object({{"path", knobs[index].path}, {"from", now}, {"to", best.values[index]}}));
    }
    return {text,
            Json::object(
                {{"win_rate", best.percent}, {"trials", trials.size()}, {"changes", changes}})};
}

} // namespace andon::app::tool
