// The hero's books: arts, skills, the notebook, the bestiary and the map.
#include "base/text.hpp"
#include "game/answers.hpp"
#include "game/naming.hpp"
#include "rules/actions/actions.hpp"
#include "rules/loop/dispatch.hpp"
#include "rules/query/notebook.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/story/towns.hpp"

#include "rules/query/gear/uncanny.hpp"
#include <fmt/core.h>

namespace andon::game {

namespace {

using world::Actor;

/// One of its kind, with the gear that they all have.
Actor specimen(const content::Content& content, content::CreatureRef kind) {
    Actor actor{{}, kind};
    for (const content::Stock& stock : content[kind].carries) {
        if (stock.chance == 100 && content[stock.item].slot) {
            actor.pack.push_back({.kind = stock.item, .worn = true});
        }
    }
    return actor;
}

view::Matchup matchup_in(const ReadContext& context, const Actor& other, bool dark) {
    const Actor& hero = *context.hero();
    const view::Brightness light = dark ? view::Brightness::dark : view::Brightness::bright;
    const rules::Situation situation{light, light};
    view::Matchup matchup;
    if (const auto yours = rules::attacks_of(context.content, hero); !yours.empty()) {
        matchup.yours = rules::odds_of(context, hero, other, yours.front().blow(), situation);
    }
    for (const rules::MeleeAttack& attack : rules::attacks_of(context.content, other)) {
        matchup.theirs.push_back(rules::odds_of(context, other, hero, attack.blow(), situation));
    }
    return matchup;
}

std::vector<std::string> clues_in_words(const world::Clues& clues) {
    std::vector<std::string> words;
    if (!clues.sign.empty()) {
        words.push_back(clues.sign);
    }
    if (clues.price) {
        words.push_back(fmt::format("Its fair price is {} mon.", *clues.price));
    }
    return words;
}

} // namespace

std::vector<view::Art> list_arts(const ReadContext& context) {
    const Actor& hero = *context.hero();
    std::vector<view::Art> arts;
    for (const content::SpellRef spell : rules::spells_of(context.content, hero)) {
        arts.push_back({spell, rules::ki_cost(context, hero, spell),
                        in_words(context, rules::obstacle_to_casting(context, hero, spell))});
    }
    const std::vector<content::SpellRef>& older = context.world().player.learning.arts;
    std::ranges::stable_sort(arts, {}, [&](const view::Art& art) {
        return std::ranges::find(older, art.spell) - older.begin();
    });
    return arts;
}

std::vector<view::SkillNote> list_skills(const ReadContext& context) {
    const Actor& hero = *context.hero();
    std::vector<view::SkillNote> notes;
    for (const content::SkillRef skill : context.content.all<content::SkillDef>()) {
        view::SkillNote note{skill, rules::rank_in(hero, skill)};
        if (note.rank == 0 &&
            !contains(context.content[skill].classes, context.world().player.role)) {
            continue;
        }
        if (const rules::Objection objection =
                rules::check_action(context, hero, view::action::Learn{skill})) {
            note.obstacle = in_words(context, std::get<view::Refusal>(*objection));
        }
        notes.push_back(note);
    }
    return notes;
}

view::Notebook open_notebook(const ReadContext& context) {
    const content::Content& content = context.content;
    const world::Learning& learning = context.world().player.learning;
    const rules::Candidates believed = rules::candidates(content, learning.clues, learning.marks);
    view::Notebook notebook{{}, {}, learning.hints};
    for (const auto& [appearance, kinds] : rules::candidates(content, learning.clues)) {
        view::NotebookPage page{appearance, {}, clues_in_words(learning.clues.at(appearance))};
        // Marks that later clues have proved wrong rule nothing out.
        const std::vector<content::ItemRef>& fitting = believed.at(appearance);
        for (const content::ItemRef kind : kinds) {
            page.candidates.push_back({kind, fitting.empty() || contains(fitting, kind)});
        }
        notebook.pages.push_back(std::move(page));
    }
    for (const world::Belief& mark : learning.marks) {
        notebook.marks.push_back(fmt::format("The {} is {}{}.", content[mark.appearance].look.name,
                                             mark.is ? "" : "not ",
                                             with_article(content[mark.kind].look.name)));
    }
    for (const world::Item& item : context.hero()->pack) {
        if (rules::is_uncanny(item)) {
            notebook.uncanny.push_back({item.kind, an_item(context, item),
                                        rules::possible_qualities(content, item), item.ruled_out});
        }
    }
    return notebook;
}

std::vector<view::Landmark> list_landmarks(const ReadContext& context) {
    std::vector<view::Landmark> landmarks;
    std::vector<view::Landmark> people;
    for (const world::PlannedSite& site : rules::sites_of(context)) {
        const view::Landmark landmark = rules::landmark_of(context, site);
        // A site with neither a name nor stairs is there to be come upon.
        if (landmark.name.empty()) {
            continue;
        }
        landmarks.push_back(landmark);
        if (site.name.empty() || !landmark.visited) {
            continue;
        }
        // In a town that the hero has been to, anyone will point out who keeps which door.
        const world::Level& province = context.world().levels.at({context.content.overworld});
        for (const Actor* actor : province.actors.all()) {
            const content::CreatureDef& kind = context.kind_of(*actor);
            if (kind.dialogue && kind.is(content::CreatureTrait::unique) &&
                site.area.contains(actor->mind.home)) {
                people.push_back(
                    {site.name + ": the " + kind.look.name, actor->mind.home, {}, true, true});
            }
        }
    }
    landmarks.insert(landmarks.end(), people.begin(), people.end());
    return landmarks;
}

std::vector<view::BestiaryEntry> open_bestiary(const ReadContext& context) {
    const world::Player& player = context.world().player;
    std::vector<view::BestiaryEntry> entries;
    for (const content::CreatureRef kind : player.learning.met) {
        const Actor other = specimen(context.content, kind);
        const int* overcome = find_in(player.overcome, kind);
        entries.push_back({kind, overcome != nullptr ? *overcome : 0,
                           matchup_in(context, other, false), matchup_in(context, other, true)});
    }
    return entries;
}

} // namespace andon::game
