// Commands about whole games: saved or recorded.
#include "app/installation.hpp"
#include "app/tool/fact_json.hpp"
#include "app/tool/tool.hpp"
#include "game/perception.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/recovery.hpp"
#include "store/save/snapshot.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

void print_fact(const rules::ReadContext& context, const view::Fact& fact) {
    fmt::print("{}\n", json_text(json_of(context.content, context.now().whole_turns(),
                                         game::in_full(context, fact))));
}

std::string hexadecimal(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace

Report inspect(const Call& call) {
    const store::Rules rules = call.load_rules();
    const std::string& path = call.arguments.operand(0);
    const store::SavePaths paths = store::SavePaths::of_save(path);
    // Read first, so that a missing file is reported as that and not as an empty slot.
    const std::string bytes = read_file(path, store::largest_save);
    const store::Recovery recovery = store::recover(rules, paths);
    if (recovery.damage) {
        throw Failure(fmt::format("{} is damaged: {}. The game can resume from {}.", path,
                                  *recovery.damage, paths.fallback()));
    }
    const world::World& world = recovery.game->world();
    const view::Knowledge& knowledge = recovery.game->knowledge();
    int chunks = 0;
    for (const auto& level : world.levels) {
        chunks += level.second.terrain.chunk_count();
    }
    const Json facts{{"name", knowledge.hero.name},
                     {"class", rules.content->key(knowledge.hero.role)},
                     {"place", knowledge.whereabouts},
                     {"turn", knowledge.calendar.turn},
                     {"seed", std::to_string(world.seed)},
                     {"hash", hexadecimal(store::state_hash(*rules.content, world))},
                     {"format", store::format_of_save(bytes)},
                     {"levels", world.levels.size()},
                     {"chunks", chunks},
                     {"tail_commands", recovery.moves_replayed},
                     {"unplayable_bytes", recovery.unplayed.size()}};
    std::string text;
    for (const auto& fact : facts.items()) {
        text += fmt::format("{:<17}{}\n", fact.key(), json_text(fact.value()));
    }
    return {text, facts};
}

Report replay(const Call& call) {
    if (call.arguments.has("facts")) {
        // Printed as they come: a whole game has too many to hold.
        store::replay(call.load_rules(), call.arguments.operand(0), print_fact);
        return {};
    }
    const store::Replayed result = store::replay(call.load_rules(), call.arguments.operand(0));
    const auto& ending = result.game->world().ending;
    return {fmt::format("{} played as recorded: {}.\nHash {}\n",
                        counted(result.commands, "command"),
                        ending ? ending->cause : "the game goes on", hexadecimal(result.hash)),
            Json::object({{"commands", result.commands}, {"hash", hexadecimal(result.hash)}})};
}

} // namespace andon::app::tool
