#include "narration/refusals.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "content/fixtures.hpp"
#include "narration/grammar.hpp"
#include "narration/requirement_wording.hpp"
#include "view/names.hpp"

#include "narration/wording.hpp"
#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Content;
using Code = view::Refusal::Code;
namespace question = view::question;

/// `{}` stands for the detail.
std::string_view
pattern_of(Code code) { // NOLINT(readability-function-size): one line for each code.
    // clang-format off
    switch (code) {
    case Code::game_over: return "The game is over.";
    case Code::no_such_item: return "You have no such thing.";
    case Code::pack_full: return "Your pack is full.";
    case Code::belt_full: return "Your belt is full.";
    case Code::nothing_to_pick_up: return "There is nothing here to pick up.";
    case Code::only_for_throwing: return "That is for throwing.";
    case Code::no_use: return "You can think of no way to use that.";
    case Code::no_oil: return "There is no oil in it.";
    case Code::no_lantern: return "You have no lantern to fill.";
    case Code::spent: return "It is spent. Take it to a lit stone lantern.";
    case Code::blocked: return "The way is blocked by the {}.";
    case Code::corner: return "You cannot cut the corner.";
    case Code::held: return "You are held fast, and can only wait or fight.";
    case Code::town: return "Not into a town.";
    case Code::push_straight: return "The {} can only be pushed straight.";
    case Code::behind_boulder: return "The {} is behind it.";
    case Code::winded: return "You are still winded.";
    case Code::cannot_leap: return "You cannot leap over that from here.";
    case Code::no_landing: return "There is nowhere to land.";
    case Code::no_cover:
        return "There is nowhere to hide here. Stand in a bush, behind a screen or in water.";
    case Code::already_hidden: return "You are hidden already.";
    case Code::out_of_breath: return "You have not got your breath back.";
    case Code::carrying_light: return "You cannot hide while you carry a light.";
    case Code::watched: return "{} is looking straight at you.";
    case Code::nothing_to_operate: return "There is nothing there to use.";
    case Code::reach_round_corner: return "You cannot reach round the corner.";
    case Code::needs_hands: return "It takes hands.";
    case Code::obstructed: return "Something is in the way.";
    case Code::strike_round_corner: return "You cannot strike round the corner.";
    case Code::out_of_reach: return "That is out of reach.";
    case Code::afraid_to_strike:
        return "You are too afraid to strike. Back away, or throw something.";
    case Code::nothing_to_strike: return "You see nothing there to strike.";
    case Code::nobody_yielded: return "Nobody there has yielded.";
    case Code::cannot_steal: return "You cannot steal from there.";
    case Code::bad_throw: return "Choose something you carry, and somewhere else to throw it.";
    case Code::wielded: return "You must put it away first.";
    case Code::worn: return "You must take it off first.";
    case Code::needs_launcher: return "You need {} for that.";
    case Code::unknown_art: return "You know no such art.";
    case Code::lacks_ki: return "It takes {} ki. Rest brings it back.";
    case Code::needs_weapon: return "You need {} in hand.";
    case Code::needs_light: return "You must stand in light.";
    case Code::needs_darkness: return "You must stand in darkness.";
    case Code::afraid: return "You are too afraid.";
    case Code::bad_aim: return "Aim it somewhere else.";
    case Code::no_room_for_spell: return "There is no room for it that way.";
    case Code::only_taught: return "That can only be taught.";
    case Code::mastered: return "You have mastered it.";
    case Code::needs_skill: return "A rank in {} comes first.";
    case Code::needs_level: return "The next rank needs level {}, or a teacher.";
    case Code::no_skill_points: return "Each new level gives a point to spend.";
    case Code::barred: return "{}";
    case Code::stairs_to_nowhere: return "These stairs lead nowhere.";
    case Code::no_stairs: return "There are no stairs here.";
    case Code::nobody_to_talk_to: return "There is nobody there to talk to.";
    case Code::asleep: return "{} is asleep.";
    case Code::nothing_to_say: return "{} has nothing to say.";
    case Code::no_such_answer: return "That is not something you can say now.";
    case Code::not_talking: return "You are not talking to anyone.";
    case Code::lacks_item: return "You lack {}.";
    case Code::lacks_money: return "You lack the mon.";
    case Code::not_for_sale: return "That is not for sale.";
    case Code::sold_out: return "That is sold out.";
    case Code::no_bid: return "Nobody is bidding for that.";
    case Code::cannot_appease: return "Nothing there can be appeased.";
    case Code::wants_offering: return "It wants {}.";
    case Code::no_such_page: return "The notebook has no such page.";
    case Code::impossible_mark: return "That cannot be, by what you have seen and marked.";
    case Code::needless_mark: return "That follows already.";
    case Code::no_marks: return "You have made no marks.";
    case Code::nothing_to_pursue: return "There is nothing to be done about that.";
    case Code::not_debugging: return "That needs a game begun with --debug.";
    case Code::off_the_map: return "That is off the map.";
    case Code::no_such_key: return "No monster or item has that key.{}";
    case Code::no_such_level: return "There is no such level.";
    case Code::nothing_to_aim: return "You have no lantern to aim.";
    case Code::already_wide: return "Your lantern is wide open already.";
    case Code::no_door: return "There is no closed door there to peek through.";
    case Code::unmet: return "It works {}.";
    case Code::no_beam: return "Your lantern's frame makes no beam.";
    case Code::no_wide: return "Your lantern's frame makes only a beam.";
    case Code::hands_full: return "Your hands are full while the lantern is open.";
    case Code::nothing_to_fit: return "You have no lantern to fit it to.";
    case Code::already_fitted: return "Your lantern has one of those already.";
    case Code::empty_socket: return "There is no such part to take out.";
    case Code::no_wick: return "You have no wick.";
    case Code::takes_no_wick: return "That will not take a wick.";
    case Code::no_such_power: return "It cannot wake like that.";
    case Code::needs_a_thing: return "A wick has to be given to something.";
    case Code::vowed: return "You are sworn to {}.";
    case Code::no_way_past: return "{} cannot make way for you.";
    }
    // clang-format on
    return "";
}

/// Nothing if there are no deeds.
std::string cost_of(const Content& content, std::span<const content::DeedRef> deeds) {
    int cost = 0;
    std::vector<std::string> reasons;
    for (const content::DeedRef deed : deeds) {
        cost -= content[deed].honour;
        reasons.push_back(content[deed].text);
    }
    return deeds.empty()
               ? ""
               : fmt::format("It would cost {} honour ({}). ", cost, joined(reasons, "; "));
}

std::string before_attack(const Content& content, const question::Attack& attack) {
    std::string warning;
    if (attack.catches_hero) {
        warning = "You would be caught in it. ";
    } else if (attack.bystander) {
        warning = sentence(content, *attack.bystander,
                           attack.has_yielded ? "have yielded. " : "mean you no harm. ");
    }
    warning += cost_of(content, attack.deeds);
    if (!attack.deeds_if_it_kills.empty()) {
        warning += "The blow may kill. " + cost_of(content, attack.deeds_if_it_kills);
    }
    return warning + "Really attack?";
}

std::string before_hazard(const Content& content, const question::Hazard& hazard) {
    if (hazard.bystander) {
        return fmt::format("That would put {} {}. Go on?", the(content, *hazard.bystander),
                           describe_danger(content, hazard.danger));
    }
    if (const auto* ground = std::get_if<content::TerrainRef>(&hazard.danger)) {
        return fmt::format("Really step on the {}?", content[*ground].look.name);
    }
    return fmt::format("That would put you {}. Go on?", describe_danger(content, hazard.danger));
}

std::string before_waste(const Content& content, question::Waste::Of what) {
    const std::string making =
        fmt::format("You have no lantern that will burn, and {} takes {} to make",
                    with_article(content[content.tuning.start.makeshift_light].look.name),
                    counted(content.tuning.start.makeshift_turns, "turn"));
    switch (what) {
    case question::Waste::Of::oil:
        return "Your lantern has no room for all of it. Pour it anyway?";
    case question::Waste::Of::remedy:
        return "It would do you no good just now. Use it anyway?";
    case question::Waste::Of::reach:
        return "It would fall short. Go on?";
    case question::Waste::Of::time:
        return making + ", with a foe in sight. Make one?";
    case question::Waste::Of::spare_oil:
        break;
    }
    return making + ". The oil in your pack would fill the lantern in one. Make it anyway?";
}

std::string before_gift(const Content& content, const question::Gift& gift) {
    Prose prose;
    prose.add(gift.others > 0, "Only one may be taken.");
    prose.add(describe_reactions(content, content[gift.terrain].reactions, Bearer::ground));
    prose.add("Take it?");
    return prose.text();
}

} // namespace

std::string describe_danger(const Content& content, const view::Danger& danger) {
    if (const auto* ground = std::get_if<content::TerrainRef>(&danger)) {
        return "on the " + content[*ground].look.name;
    }
    switch (std::get<view::MarkerKind>(danger)) {
    case view::MarkerKind::fire:
        return "in the path of the fire";
    case view::MarkerKind::blast:
        return "within reach of a blast";
    default:
        return "in the path of a heavy blow";
    }
}

std::string words_for(const Content& content, const view::Refusal& refusal) {
    if (const auto* fixture = std::get_if<content::TerrainRef>(&refusal.detail);
        refusal.code == Code::blocked && fixture != nullptr && is_a_long_job(content[*fixture])) {
        const content::TerrainDef& terrain = content[*fixture];
        return fmt::format("It would take {} to {} the {}. Enter offers it.",
                           counted(terrain.use->turns, "turn"), terrain.use->verb,
                           terrain.look.name);
    }
    const Overloaded in_words{
        [](std::monostate /*none*/) { return std::string{}; },
        [](int number) { return std::to_string(number); },
        [&](const std::string& text) {
            return refusal.code == Code::needs_weapon ? with_article(text) : text;
        },
        [&](const view::Who& who) { return the(content, who); },
        [&](const view::Thing& thing) { return view::an_item(content, thing); },
        [&](content::TerrainRef terrain) { return content[terrain].look.name; },
        [&](content::SkillRef skill) { return content[skill].name; },
        [&](content::SpellRef spell) {
            return describe_requirement(content, content[spell].requirement, Bearer::you);
        }};
    return capitalised(replaced(std::string{pattern_of(refusal.code)}, "{}",
                                std::visit(in_words, refusal.detail)));
}

std::string words_for(const Content& content, const view::Question& question) {
    const Overloaded in_words{
        [&](const question::Hazard& hazard) { return before_hazard(content, hazard); },
        [&](const question::Waste& waste) { return before_waste(content, waste.what); },
        [&](const question::Kindling& kindling) {
            return fmt::format("Light the {}, with a foe in sight?",
                               content[kindling.lamp].look.name);
        },
        [&](const question::Spare& spare) {
            return sentence(content, spare.foe, "have yielded. Accept, and spare them?");
        },
        [&](const question::Dishonour& dishonour) {
            return cost_of(content, dishonour.deeds) + "Go on?";
        },
        [&](const question::Attack& attack) { return before_attack(content, attack); },
        [&](const question::Gift& gift) { return before_gift(content, gift); }};
    return std::visit(in_words, question);
}

} // namespace andon::narration
