#include "store/save/adaptation.hpp"

#include "base/text.hpp"
#include "rules/query/story/quests.hpp"

#include "rules/query/inventory.hpp"
#include <fmt/core.h>

namespace andon::store {

namespace {

using content::Content;

void follow_retirement(const Content& content, const std::string& prefix, std::string& name) {
    if (const std::string* successor = find_in(content.retired, prefix + name)) {
        name = *successor;
    }
}

void adapt_quest(const Content& content, std::uint64_t seed, content::QuestRef ref,
                 world::Quest& quest) {
    const std::string prefix = fmt::format("stage.{}.", content.key(ref));
    follow_retirement(content, prefix, quest.stage);
    for (std::string& stage : quest.passed) {
        follow_retirement(content, prefix, stage);
    }
    if (!content[ref].stages.contains(quest.stage)) {
        throw Failure(fmt::format("it needs the stage \"{}\" of \"{}\", which this content lacks",
                                  printable(quest.stage), content.key(ref)));
    }
    world::QuestDraw& drawn = quest.drawn;
    follow_retirement(content, "flag.", drawn.twist);
    // A quest may have gained places, targets or names to draw from.
    const world::QuestDraw fresh = rules::draw_quest(content, seed, ref);
    drawn.place = drawn.place.place ? drawn.place : fresh.place;
    drawn.target = drawn.target ? drawn.target : fresh.target;
    drawn.name = drawn.name.empty() ? fresh.name : drawn.name;
}

/// A price or a sign that has since changed would rule out what the thing really is.
void refresh_clues(const Content& content, world::World& world) {
    for (const auto& [kind, appearance] : world.appearances) {
        if (world::Clues* clues =
                kind ? find_in(world.player.learning.clues, appearance) : nullptr) {
            clues->price = clues->price ? std::optional{content[kind].price} : std::nullopt;
            clues->sign = clues->sign.empty() ? "" : content[kind].sign;
        }
    }
}

/// Or out of it: which kinds go there is up to the content.
void move_to_pouch(const Content& content, world::Actor& actor) {
    for (world::Item& item : actor.pack) {
        if (item.kind && content[item.kind].goes_in_pouch() == view::is_pack_letter(item.letter)) {
            const char letter = rules::free_letter(content, actor, item);
            item.letter = letter != 0 ? letter : item.letter;
        }
    }
    std::ranges::stable_sort(actor.pack, {}, &world::Item::letter);
}

void adapt_level(const Content& content, const world::RunPlan& plan, world::Level& level) {
    if (level.key.place && level.key.depth > plan.depths(content, level.key.place)) {
        throw Failure(fmt::format("it needs level {} of \"{}\", which this content lacks",
                                  level.key.depth, content.key(level.key.place)));
    }
    for (world::Actor* actor : level.actors.all()) {
        for (world::Item& item : actor->pack) {
            item.worn = item.worn && item.kind && content[item.kind].slot;
        }
        move_to_pouch(content, *actor);
    }
}

} // namespace

void adapt(world::World& world, const Content& content) {
    // Empty references are passed over here, for the check of consistency to refuse.
    for (auto& [ref, quest] : world.story.quests) {
        if (ref) {
            adapt_quest(content, world.seed, ref, quest);
        }
    }
    for (std::vector<std::string>* flags : {&world.story.flags, &world.story.plan.flags}) {
        for (std::string& flag : *flags) {
            follow_retirement(content, "flag.", flag);
        }
    }
    refresh_clues(content, world);
    for (auto& entry : world.levels) {
        adapt_level(content, world.story.plan, entry.second);
    }
}

} // namespace andon::store
