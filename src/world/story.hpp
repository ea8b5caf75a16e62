// How far the story has come: honour, talk, quests, tales and shops.
#pragma once

#include "view/records.hpp"
#include "world/item.hpp"
#include "world/mind.hpp"
#include "world/run_plan.hpp"

#include <array>
#include <map>

namespace andon::world {

/// A deed that was seen, and that counts as soon as one of those who saw it gets away.
struct WitnessedDeed {
    content::DeedRef deed;
    view::LevelKey level;
    std::vector<ActorId> witnesses;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, deed, level, witnesses); }
};

struct Standing {
    int honour = 0;
    int atonements = 0;
    std::vector<view::LedgerLine> ledger;
    std::map<content::DeedRef, int> counted;
    std::vector<WitnessedDeed> unreported;
    std::vector<content::FactionRef> truces;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, honour, atonements, ledger, counted, unreported, truces);
    }
};

struct OpenDialogue {
    content::DialogueRef dialogue;
    std::string node;
    ActorId speaker;
    content::ShopRef shop;
    std::vector<std::string> remarks;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, dialogue, node, speaker, shop, remarks);
    }
};

/// What a quest drew from the seed.
struct QuestDraw {
    content::Locale place;
    content::CreatureRef target;
    std::string name;
    std::string twist;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, place, target, name, twist);
    }
};

struct Quest {
    QuestDraw drawn;
    std::string stage;
    std::vector<std::string> passed;
    std::optional<Ticks> deadline;
    std::optional<content::Downfall> target_fell;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, drawn, stage, passed, deadline, target_fell);
    }
};

enum class TaleState { foretold, walking, waiting, at_rest };
constexpr auto names_of(TaleState /*tag*/) {
    return names("foretold", "walking", "waiting", "at rest");
}

/// How far a great tale has come since it began to walk.
struct Haunting {
    content::TaleRef tale;
    std::vector<view::LevelKey> levels; ///< Where its rule holds. The haunter is on the last.
    int remedied = 0;                   ///< Turns in a row.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, tale, levels, remedied); }
};

/// Two great tales, of which one will be told.
struct Omen {
    std::array<content::TaleRef, 2> tales;
    bool put = false; ///< To the player, who may have turned away from it.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, tales[0], tales[1], put);
    }
};

/// Someone or something that is to be found on a level, once the hero gets there.
struct Arrival {
    content::Locale where;
    content::CreatureRef monster;
    std::string name;
    std::vector<content::CreatureRef> escort;
    content::ItemRef item;
    content::QuestRef quest;
    content::TaleRef tale;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, where, monster, name, escort, item, quest, tale);
    }
};

struct Whereabouts {
    view::LevelKey level;
    Pos pos;
    content::CreatureRef kind;
    content::QuestRef quest;
    content::TaleRef tale;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, level, pos, kind, quest, tale);
    }
};

struct Shop {
    std::vector<Item> wares;
    Ticks restocks;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, wares, restocks); }
};

struct StoryState {
    static constexpr unsigned class_version = 1;

    std::vector<std::string> flags;
    std::map<content::QuestRef, Quest> quests;
    std::map<content::TaleRef, TaleState> tales;
    content::QuestRef pursued_quest;
    content::TaleRef pursued_tale;
    std::map<content::CreatureRef, content::Downfall> fallen; ///< Uniques.
    std::vector<content::CreatureRef>
        killed_by_others;                     ///< Those of them that the hero does not answer for.
    std::map<ActorId, Whereabouts> last_seen; ///< Of those who matter to it.
    std::vector<Arrival> awaited;
    std::map<content::ShopRef, Shop> shops;
    std::optional<OpenDialogue> talk;
    /// Until time passes, walking into them changes places instead of talking.
    ActorId parted_from;
    std::map<content::CreatureRef, Ticks> stalkers_rest_until;
    RunPlan plan;
    std::vector<Haunting> hauntings; ///< Of those that walk, oldest first.
    std::optional<Omen> omen;
    std::vector<content::TaleRef> passed_over; ///< At an omen, and so not offered again.

    void serialize(auto& archive, unsigned version) {
        fields(archive, flags, quests, tales, pursued_quest, pursued_tale, fallen, last_seen,
               awaited, shops, talk, parted_from);
        if (version >= 1) {
            fields(archive, stalkers_rest_until, killed_by_others, plan, hauntings, omen,
                   passed_over);
        } else {
            // Format 1 does not name its one stalker. store/save/migration.cpp does.
            fields(archive, stalkers_rest_until[{}]);
        }
    }
};

} // namespace andon::world
