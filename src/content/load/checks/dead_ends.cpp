#include "content/load/checks/dead_ends.hpp"

#include "base/search.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::content {

namespace {

/// Items and monsters must be brought in by something else, as must cards and vaults with no
/// places.
template <class Def>
bool comes_unasked(const Def& def) {
    if constexpr (std::is_same_v<Def, CardDef> || std::is_same_v<Def, VaultDef>) {
        return !def.places.empty();
    } else {
        return !std::is_same_v<Def, ItemDef> && !std::is_same_v<Def, CreatureDef>;
    }
}

/// Whether only a hero who has had the item can meet this.
bool presumes(const Content& content, const Requirement& requirement, ItemRef item) {
    const auto fetches_it = [&](const auto& stage) { return stage.second.item == item; };
    return std::ranges::any_of(requirement.all, [&](const Test& each) {
        const auto* has = std::get_if<test::Has>(&each);
        const auto* done = std::get_if<test::Done>(&each);
        return (has != nullptr && has->item == item) ||
               (done != nullptr && std::ranges::any_of(content[done->value].stages, fetches_it));
    });
}

/// A choice that replaces a lost item is no way to come by the first one.
void drop_replacements(const Content& content, const Choice& choice, std::vector<DefId>& brought) {
    for (const Act& each : choice.then) {
        const auto* give = std::get_if<act::Give>(&each);
        if (give != nullptr && presumes(content, choice.requirement, give->item)) {
            // Only this mention: another choice may give it freely.
            brought.erase(std::ranges::find(brought, id_of(give->item)));
        }
    }
}

Brings first_sources(const Content& content, Brings brings) {
    for (const DialogueRef dialogue : content.all<DialogueDef>()) {
        for (const auto& node : content[dialogue].nodes) {
            for (const Choice& choice : node.second.choices) {
                drop_replacements(content, choice, brings[id_of(dialogue)]);
            }
        }
    }
    return brings;
}

/// Every definition that can turn up in a game.
std::set<DefId> all_in_play(const Content& content, const Brings& brings) {
    std::vector<DefId> waiting{DefId{}};
    content.each_table([&]<class Def>(const Table<Def>& table) {
        for (const Ref<Def> ref : table.refs()) {
            if (comes_unasked(content[ref])) {
                waiting.push_back(id_of(ref));
            }
        }
    });
    std::set<DefId> in_play;
    while (!waiting.empty()) {
        const DefId next = waiting.back();
        waiting.pop_back();
        const auto* brought = find_in(brings, next);
        if (in_play.insert(next).second && brought != nullptr) {
            waiting.insert(waiting.end(), brought->begin(), brought->end());
        }
    }
    return in_play;
}

/// Looks for a way out of one stage.
struct ExitSearch {
    const Content& content;
    const Mentions& mentions;
    QuestRef quest;
    const std::string& name;

    const Stage& stage() const { return content[quest].stages.at(name); }

    bool leads_away(const std::string& to) const { return !to.empty() && to != name; }

    bool is_exit(const Act& act) const {
        const auto* advance = std::get_if<act::Advance>(&act);
        return std::holds_alternative<act::Win>(act) ||
               (advance != nullptr && advance->quest == quest && leads_away(advance->stage));
    }

    bool has_exit(const Acts& acts) const {
        return std::ranges::any_of(acts, [&](const Act& each) { return is_exit(each); });
    }

    bool has_exit(const std::vector<Branch>& ways) const {
        return std::ranges::any_of(
            ways, [&](const Branch& way) { return leads_away(way.to) || has_exit(way.then); });
    }

    /// False if it asks for another stage of this quest.
    bool may_hold(const Requirement& requirement) const {
        return std::ranges::none_of(requirement.all, [&](const Test& each) {
            const auto* at = std::get_if<test::At>(&each);
            return at != nullptr && at->quest == quest && at->stage != name;
        });
    }

    /// A talk that begins the stage goes on in it, whatever that talk asked for at first.
    bool may_begin_stage(const Acts& acts) const {
        return std::ranges::any_of(acts, [&](const Act& each) {
            const auto* advance = std::get_if<act::Advance>(&each);
            return advance != nullptr && advance->quest == quest && advance->stage == name;
        });
    }

    /// The choices that can be said at this stage.
    std::vector<const Choice*> choices_in(const DialogueDef& dialogue) const {
        std::vector<std::string> waiting;
        for (const Branch& opening : dialogue.openings) {
            if (may_hold(opening.requirement) || may_begin_stage(opening.then)) {
                waiting.push_back(opening.to);
            }
        }
        for (const auto& node : dialogue.nodes) {
            for (const Choice& choice : node.second.choices) {
                if (may_begin_stage(choice.then)) {
                    waiting.push_back(choice.to);
                }
            }
        }
        std::vector<const Choice*> choices;
        for (std::set<std::string> seen{""}; !waiting.empty();) {
            const std::string node = waiting.back();
            waiting.pop_back();
            if (!seen.insert(node).second) {
                continue;
            }
            for (const Choice& choice : dialogue.nodes.at(node).choices) {
                if (may_hold(choice.requirement)) {
                    choices.push_back(&choice);
                    waiting.push_back(choice.to);
                }
            }
        }
        return choices;
    }

    /// Winning ends every stage, but counts only in a talk that the stage itself leads to.
    bool is_own_talk(DialogueRef dialogue) const {
        const auto speaks_it = [&](CreatureRef who) { return content[who].dialogue == dialogue; };
        const auto* converse = first_of<act::Converse>(stage().then);
        return (converse != nullptr && converse->value == dialogue) ||
               (stage().target ? speaks_it(stage().target)
                               : std::ranges::any_of(content[quest].targets, speaks_it));
    }

    bool has_exit(DialogueRef dialogue) const {
        const auto gets_out = [&](const Acts& acts) {
            return std::ranges::any_of(acts, [&](const Act& each) {
                return is_exit(each) &&
                       (!std::holds_alternative<act::Win>(each) || is_own_talk(dialogue));
            });
        };
        const auto by_opening = [&](const Branch& opening) {
            return may_hold(opening.requirement) && gets_out(opening.then);
        };
        return std::ranges::any_of(content[dialogue].openings, by_opening) ||
               std::ranges::any_of(choices_in(content[dialogue]),
                                   [&](const Choice* choice) { return gets_out(choice->then); });
    }

    bool is_advanced_by_another_quest() const {
        return std::ranges::any_of(mentions.acts, [&](const Mention<Act>& act) {
            return act.spot.owner.noun == QuestDef::noun && act.spot.owner.index != quest.index &&
                   std::holds_alternative<act::Advance>(act.value) && is_exit(act.value);
        });
    }

    /// Any way out but the stage's own verb.
    bool has_other_exit() const {
        return leads_away(stage().late) || has_exit(stage().then) || has_exit(stage().ways) ||
               has_exit(content[quest].ways) || is_advanced_by_another_quest() ||
               std::ranges::any_of(content.all<DialogueDef>(),
                                   [&](DialogueRef dialogue) { return has_exit(dialogue); });
    }
};

/// Why meeting its verb does not move the stage on, or nothing if it does.
std::string obstacle_to_next(const ExitSearch& search, const std::set<DefId>& in_play) {
    const Stage& stage = search.stage();
    if (stage.verb == Verb::talk) {
        return "a talk needs a choice that can `advance` the quest from here";
    }
    if (!search.leads_away(stage.next)) {
        return "it leads only to itself";
    }
    if (stage.verb == Verb::fetch && !in_play.contains(id_of(stage.item))) {
        return fmt::format("nothing in the game holds or gives \"{}\"",
                           search.content.key(stage.item));
    }
    if (stage.verb == Verb::defeat && stage.target && !in_play.contains(id_of(stage.target))) {
        return fmt::format("nothing puts \"{}\" in the game", search.content.key(stage.target));
    }
    return "";
}

} // namespace

void check_dead_ends(const Content& content, const Sources& sources, const Mentions& mentions) {
    const std::set<DefId> in_play = all_in_play(content, first_sources(content, mentions.brings));
    for (const ItemRef item : content.all<ItemDef>()) {
        if (content[item].is(ItemTrait::relic) && !in_play.contains(id_of(item))) {
            source_of(content, sources, item)
                .fail(fmt::format("nothing in the game holds or gives the relic \"{}\"",
                                  content.key(item)));
        }
    }
    for (const QuestRef quest : content.all<QuestDef>()) {
        for (const auto& [name, stage] : content[quest].stages) {
            const ExitSearch search{content, mentions, quest, name};
            const std::string obstacle = stage.ends ? "" : obstacle_to_next(search, in_play);
            if (!obstacle.empty() && !search.has_other_exit()) {
                stage_spot(source_of(content, sources, quest), name)
                    .fail(fmt::format("nothing advances the stage \"{}\": {}", name, obstacle));
            }
        }
    }
}

} // namespace andon::content
