#include "base/text.hpp"
#include "narration/wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

namespace effect = content::effect;
using content::Element;

std::string damage_text(Dice amount, Element element) {
    return fmt::format("does {} {}damage", range_text(amount.least(), amount.most()),
                       element == Element::plain ? "" : std::string{name_of(element)} + " ");
}

std::string within_radius(int radius) {
    return radius > 0 ? " within " + counted(radius, "cell") : "";
}

struct EffectWords {
    const content::Content& content;

    std::string operator()(const effect::Heal& each) const {
        return "heals " + range_text(each.amount.least(), each.amount.most()) +
               (each.past_most ? ", even past full health" : "");
    }
    std::string operator()(const effect::Harm& each) const {
        return damage_text(each.amount, each.element) + (each.spirits_only ? " to a spirit" : "") +
               (each.drains ? ", and heals the attacker as much" : "");
    }
    std::string operator()(const effect::Strike& each) const {
        return fmt::format(
            "a blow{}{}", each.percent != 100 ? fmt::format(" for {}% damage", each.percent) : "",
            each.accuracy != 0 ? fmt::format(" at {:+} accuracy", each.accuracy) : "");
    }
    std::string operator()(const effect::Inflict& each) const {
        return fmt::format("{}{} for {}{}", each.spirits_only ? "a spirit is " : "",
                           content[each.condition].name, counted(each.turns, "turn"),
                           each.chance < 100 ? fmt::format(" ({}% chance)", each.chance) : "");
    }
    std::string operator()(const effect::Cure& each) const {
        return "cures being " + content[each.condition].name;
    }
    std::string operator()(const effect::RestoreKi& each) const {
        return fmt::format("{} {} ki", each.amount < 0 ? "drains" : "restores",
                           magnitude(each.amount));
    }
    std::string operator()(const effect::Refuel& each) const {
        return fmt::format("adds {} turns of oil", each.turns);
    }
    std::string operator()(const effect::DrainOil& each) const {
        return fmt::format("drains {} turns of oil", each.turns);
    }
    std::string operator()(const effect::Reveal& each) const {
        return "maps the ground" + within_radius(each.radius);
    }
    std::string operator()(const effect::Vanish& each) const {
        return fmt::format("slips to the darkest spot within {} steps", each.steps);
    }
    std::string operator()(const effect::Push& each) const {
        return (each.cells < 0 ? "pulls " : "pushes ") + counted(magnitude(each.cells), "cell");
    }
    std::string operator()(const effect::Bind& each) const {
        return fmt::format("binds a common spirit at {}% health or less", each.below);
    }
    std::string operator()(effect::Swap /*each*/) const { return "changes places"; }
    std::string operator()(effect::Lull /*each*/) const {
        return "puts the living to sleep, or a hunter off the trail";
    }
    std::string operator()(effect::Provoke /*each*/) const { return "draws it to you"; }
    std::string operator()(effect::Identify /*each*/) const {
        return "names one unknown thing in your pack";
    }
    std::string operator()(effect::Seek /*each*/) const {
        return "draws a ring at the distance of what lies buried";
    }
    std::string operator()(effect::Hint /*each*/) const { return "tells something true"; }
    std::string operator()(effect::Dash /*each*/) const { return "carries you there"; }
    std::string operator()(const effect::Douse& each) const {
        return "puts out flames" + within_radius(each.radius);
    }
    std::string operator()(const effect::Kindle& each) const {
        return "lights lamps" + within_radius(each.radius);
    }
    std::string operator()(const effect::Ignite& each) const {
        return "sets the ground alight" + within_radius(each.radius);
    }
    std::string operator()(const effect::Expose& each) const {
        return "shows what is hidden" + within_radius(each.radius);
    }
    std::string operator()(const effect::Noise& each) const {
        return fmt::format("is heard {} steps away", each.loudness);
    }
    std::string operator()(const effect::Blast& each) const {
        return damage_text(each.amount, each.element) + " to everyone" +
               within_radius(each.radius) +
               (each.shatters ? ", and shatters what can be broken" : "");
    }
    std::string operator()(const effect::Cover& each) const {
        return fmt::format("leaves {}{} for {}", content[each.terrain].look.name,
                           within_radius(each.radius), counted(each.turns, "turn"));
    }
    std::string operator()(const effect::Conjure& each) const {
        const content::ItemDef& item = content[each.item];
        return "leaves " + with_article(item.look.name) +
               (item.lasts > 0 ? " for " + counted(item.lasts, "turn") : "");
    }
    std::string operator()(const effect::Summon& each) const {
        return fmt::format("calls up {}, which goes when its {} does",
                           with_article(content[each.monster].look.name),
                           content[each.vessel].look.name);
    }
};

constexpr auto state_words = names(
    "Loses turns.", "Makes out only the next cell.", "Cannot strike in melee.", "Hears nothing.",
    "Cannot step or leap.", "Makes no footsteps.", "Is seen as if in one degree less light.",
    "Sees through poses, false shapes and hidden hazards.", "Sees what is near, through walls.",
    "Blows bite as silver does.", "Opens a lantern in no time.", "Has been called out.");
static_assert(state_words.size() == enum_names<content::State>.size());

} // namespace

std::string describe_effects(const content::Content& content, const content::Effects& effects) {
    std::vector<std::string> parts;
    for (const content::Effect& each : effects) {
        parts.push_back(std::visit(EffectWords{content}, each));
    }
    return joined(parts, "; ");
}

std::string describe_stats(const content::Stats& stats) {
    std::vector<std::string> figures;
    const auto figure = [&](std::string_view label, int value, std::string_view unit = "") {
        if (value != 0) {
            figures.push_back(fmt::format("{} {:+}{}", label, value, unit));
        }
    };
    figure("accuracy", stats.accuracy);
    figure("evasion", stats.evasion);
    figure("armour", stats.armour);
    figure("damage", stats.power);
    figure("ki", stats.ki);
    figure("cost of arts", -stats.focus, "%");
    figure("sight", stats.sight);
    figure("sight in darkness", stats.dark_sight);
    for (std::size_t index = 0; index < stats.resists.percent.size(); ++index) {
        figure(std::string{enum_names<Element>[index]} + " harm", -stats.resists.percent[index],
               "%");
    }
    Prose prose;
    prose.add(!figures.empty(), capitalised(joined(figures, ", ")) + ".");
    for (std::size_t index = 0; index < state_words.size(); ++index) {
        prose.add(stats.states.has(static_cast<content::State>(index)),
                  std::string{state_words[index]});
    }
    return prose.text();
}

} // namespace andon::narration
