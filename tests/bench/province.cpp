// Whether the size of the province matters: the usual one against one a hundred times its area.
#include "base/failure.hpp"
#include "bench/bench.hpp"
#include "game/game.hpp"

#include <cstdlib>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace andon::bench {

namespace {

constexpr std::uint64_t seeds = 60;
constexpr int turns_walked = 200;

/// Zero where the C library will not say.
double heap_kilobytes() {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
#else
    return 0;
#endif
}

content::SharedContent with_province(content::Content content, int scale) {
    const content::RecipeRef ref = content[content.tuning.start.place].levels.front();
    content::RecipeDef& recipe = content.table<content::RecipeDef>().defs[ref.index];
    recipe.width *= scale;
    recipe.height *= scale;
    return std::make_shared<const content::Content>(std::move(content));
}

/// Keeps straight on over open ground, so as to get out of town and make new chunks.
void ramble(game::Game& game, Rng rng) {
    Direction way = rng.pick(straight_directions);
    for (int turn = 0; turn < turns_walked; ++turn) {
        const view::Knowledge& known = game.knowledge();
        const auto is_clear = [&] {
            const content::TerrainDef* ahead = known.terrain(known.hero.pos + way);
            return ahead != nullptr && ahead->is_safe_to_walk() &&
                   known.creature_at(known.hero.pos + way) == nullptr;
        };
        for (int tries = 0; tries < 8 && !is_clear(); ++tries) {
            way = rng.pick(straight_directions);
        }
        const view::Action action =
            is_clear() ? view::Action{view::action::Step{{way}}} : view::action::Wait{};
        if (!std::holds_alternative<view::Accepted>(game.submit({action, true})) &&
            !std::holds_alternative<view::Accepted>(game.submit({view::action::Wait{}, true}))) {
            throw Failure("the hero of the benchmark can neither walk nor wait");
        }
    }
}

struct Samples {
    content::SharedContent content;
    double content_memory = 0;
    std::vector<double> start;
    std::vector<double> memory;
    std::vector<double> game_memory;
    std::vector<double> turn;

    Samples(const Bench& bench, int scale) {
        const double heap_before = heap_kilobytes();
        content = with_province(bench.deathless_content(), scale);
        content_memory = heap_kilobytes() - heap_before;
    }

    void take(std::uint64_t seed) {
        std::optional<game::Game> game;
        const double heap_before = heap_kilobytes();
        start.push_back(milliseconds_for([&] {
            game.emplace(content, game::begin_campaign(*content, {"Jiro", "samurai", seed}).world);
            game->knowledge();
        }));
        game_memory.push_back(heap_kilobytes() - heap_before);
        memory.push_back(content_memory + game_memory.back());
        turn.push_back(milliseconds_for([&] { ramble(*game, Rng{seed}); }) / turns_walked);
    }
};

} // namespace

void province(Bench& bench) {
    Samples usual{bench, 1};
    Samples vast{bench, 10};
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        usual.take(seed);
        vast.take(seed);
    }
    const auto compare = [&](const std::string& what, auto figures, std::string_view unit,
                             std::optional<double> target) {
        bench.report(what, median(usual.*figures), unit);
        bench.report("  at ten times the width and height",
                     median(vast.*figures) / median(usual.*figures), "times", target);
    };
    compare("a new game, up to the first view", &Samples::start, "ms", 2);
    if (heap_kilobytes() > 0) {
        compare("the heap that it needs", &Samples::memory, "KiB", 2);
        compare("that heap, less the content", &Samples::game_memory, "KiB", std::nullopt);
    }
    compare("a turn of walking", &Samples::turn, "ms", 1.2);
}

} // namespace andon::bench
