#include "narration/effect_wording.hpp"

#include "base/text.hpp"
#include "narration/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace andon::narration {

namespace {

namespace effect = content::effect;
using content::Element;

std::string damage_text(Dice amount, Element element) {
    return fmt::format("{} {}damage", range_text(amount.least(), amount.most()),
                       element == Element::plain ? "" : std::string{name_of(element)} + " ");
}

std::string within_radius(int radius) {
    return radius > 0 ? " within " + counted(radius, "cell") : "";
}

struct Clause {
    std::string text;
    bool needs_subject = false; ///< Else it has one of its own.
};

struct EffectWords {
    const content::Content& content;
    bool of_you = false;

    Clause does(std::string_view verb, const std::string& rest) const {
        return {(of_you ? std::string{verb} : with_s(verb)) + " " + rest, true};
    }
    Clause is(const std::string& rest) const { return {(of_you ? "are " : "is ") + rest, true}; }

    Clause operator()(const effect::Heal& each) const {
        return does("regain", range_text(each.amount.least(), each.amount.most()) + " health" +
                                  (each.past_most ? " (even past full health)" : ""));
    }
    Clause operator()(const effect::Harm& each) const {
        return does("take", damage_text(each.amount, each.element) +
                                (each.spirits_only ? " (spirits only)" : "") +
                                (each.drains ? " (which heals the attacker as much)" : ""));
    }
    Clause operator()(const effect::Strike& each) const {
        return is(fmt::format(
            "attacked{}{}", each.percent != 100 ? fmt::format(" for {}% damage", each.percent) : "",
            each.accuracy != 0 ? fmt::format(" at {:+} accuracy", each.accuracy) : ""));
    }
    Clause operator()(const effect::Inflict& each) const {
        return is(fmt::format("{} for {}{}{}", content[each.condition].name,
                              counted(each.turns, "turn"),
                              each.spirits_only ? " (spirits only)" : "",
                              each.chance < 100 ? fmt::format(" ({}% chance)", each.chance) : ""));
    }
    Clause operator()(const effect::Cure& each) const {
        return is("no longer " + content[each.condition].name);
    }
    Clause operator()(const effect::RestoreKi& each) const {
        return does(each.amount < 0 ? "lose" : "regain",
                    fmt::format("{} ki", magnitude(each.amount)));
    }
    Clause operator()(const effect::Refuel& each) const {
        return does("gain", counted(each.turns, "turn") + " of oil");
    }
    Clause operator()(const effect::DrainOil& each) const {
        return does("lose", counted(each.turns, "turn") + " of oil");
    }
    Clause operator()(const effect::Reveal& each) const {
        return {"the ground" + within_radius(each.radius) + " is mapped"};
    }
    Clause operator()(const effect::Sense& each) const {
        return {"whoever is out of sight" + within_radius(each.radius) + " is marked"};
    }
    Clause operator()(effect::OpenLantern /*each*/) const { return {"the lantern opens"}; }
    Clause operator()(effect::Rewind /*each*/) const { return {"the other gadgets are wound"}; }
    Clause operator()(const effect::Vanish& each) const {
        return does("slip", "to the darkest spot within " + counted(each.steps, "step"));
    }
    Clause operator()(const effect::Push& each) const {
        return is((each.cells < 0 ? "pulled " : "pushed ") +
                  counted(magnitude(each.cells), "cell"));
    }
    Clause operator()(const effect::Bind& each) const {
        return is(fmt::format("bound, if it is a common spirit at {}% health or less", each.below));
    }
    Clause operator()(effect::Swap /*each*/) const { return {"the two change places"}; }
    Clause operator()(effect::Lull /*each*/) const {
        return is("put to sleep if living, or off the trail if hunting");
    }
    Clause operator()(effect::Provoke /*each*/) const { return is("drawn to you"); }
    Clause operator()(effect::Identify /*each*/) const {
        return {"one unknown thing in your pack is named"};
    }
    Clause operator()(effect::Seek /*each*/) const {
        return {"a ring is drawn at the distance of what lies buried"};
    }
    Clause operator()(effect::Hint /*each*/) const { return {"you learn something true"}; }
    Clause operator()(effect::Dash /*each*/) const { return {"you are carried there"}; }
    Clause operator()(const effect::Douse& each) const {
        return {"flames" + within_radius(each.radius) + " go out"};
    }
    Clause operator()(const effect::Kindle& each) const {
        return {"lamps" + within_radius(each.radius) + " are lit"};
    }
    Clause operator()(const effect::Ignite& each) const {
        return {"the ground" + within_radius(each.radius) + " catches fire"};
    }
    Clause operator()(const effect::Expose& each) const {
        return {"whatever is hidden" + within_radius(each.radius) + " is shown"};
    }
    Clause operator()(const effect::Noise& each) const {
        return {"the noise carries " + counted(each.loudness, "step")};
    }
    Clause operator()(const effect::Blast& each) const {
        return {"everyone" + (each.radius > 0 ? within_radius(each.radius) : " there") + " takes " +
                damage_text(each.amount, each.element) +
                (each.shatters ? " (and what can be broken shatters)" : "")};
    }
    Clause operator()(const effect::Cover& each) const {
        return {fmt::format("the ground{} is covered with {} for {}", within_radius(each.radius),
                            content[each.terrain].look.name, counted(each.turns, "turn"))};
    }
    Clause operator()(const effect::Conjure& each) const {
        const content::ItemDef& item = content[each.item];
        return {with_article(item.look.name) + " appears" +
                (item.lasts > 0 ? " for " + counted(item.lasts, "turn") : "")};
    }
    Clause operator()(const effect::Summon& each) const {
        return {fmt::format("{} rises, and stays for as long as its {} does",
                            with_article(content[each.monster].look.name),
                            content[each.vessel].look.name)};
    }
};

constexpr auto state_words = names(
    "Loses turns.", "Makes out only the next cell.", "Cannot strike in melee.", "Hears nothing.",
    "Cannot step or leap.", "Makes no footsteps.", "Is seen as if in one degree less light.",
    "Sees through poses, false shapes and hidden hazards.", "Sees what is near, through walls.",
    "Blows bite as silver does.", "Opens a lantern in no time.", "Has been called out.",
    "Rests quickly beside any lit lamp.", "Cannot throw or shoot.",
    "Passes for an official, with no weapon in hand.", "Casts no shadow.", "Silver does not bite.",
    "Fights without a sound.", "Never winded.");
static_assert(state_words.size() == enum_names<content::State>.size());

} // namespace

std::string effects_on(const content::Content& content, std::string_view subject,
                       const content::Effects& effects) {
    std::vector<std::string> parts;
    bool subject_stands = false;
    bool after_cure = false;
    for (const content::Effect& each : effects) {
        const auto* cure = std::get_if<effect::Cure>(&each);
        if (std::exchange(after_cure, cure != nullptr) && cure != nullptr) {
            parts.back() += " or " + content[cure->condition].name;
            continue;
        }
        const Clause clause = std::visit(EffectWords{content, subject == "you"}, each);
        parts.push_back(clause.needs_subject && !subject_stands
                            ? fmt::format("{} {}", subject, clause.text)
                            : clause.text);
        subject_stands = clause.needs_subject;
    }
    return listed(parts);
}

std::string describe_effects(const content::Content& content, const content::Effects& effects) {
    return effects_on(content, "you", effects);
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
