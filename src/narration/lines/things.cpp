// Items and terrain.
#include "narration/item_wording.hpp"
#include "narration/lines/lines.hpp"

namespace andon::narration {

namespace {

using content::ItemTrait;

std::string_view fate_of(const content::ItemDef& kind) {
    if (kind.goes_off()) {
        return "goes off!";
    }
    if (kind.is(ItemTrait::fragile)) {
        return "is gone.";
    }
    if (!kind.light) {
        return "rots away.";
    }
    return kind.is(ItemTrait::lantern) ? "runs out of oil." : "burns out.";
}

/// "door", not "closed door": the verb says the rest.
std::string_view plain_name(const content::TerrainDef& terrain) {
    std::string_view name = terrain.look.name;
    for (const std::string_view state : {"closed ", "open ", "unlit "}) {
        if (name.starts_with(state)) {
            name.remove_prefix(state.size());
        }
    }
    return name;
}

struct ThingsLines : Lines {
    void operator()(const fact::ItemsUnderfoot& found) const {
        say("Here: " + all_of(found.things) + ".");
    }

    void operator()(const fact::ItemTaken& taken) const {
        std::string note;
        if (content[taken.thing.kind].is(ItemTrait::loot)) {
            note = fmt::format(", worth {} mon", taken.worth);
        } else if (taken.letter != 0) {
            note = fmt::format(" ({})", taken.letter);
        }
        say(taken.who, "pick up " + a(taken.thing) + note + ".");
    }

    void operator()(const fact::Snatched& theft) const {
        say(theft.who, "snatch " + a(theft.thing) + " from " + the(theft.target) + "!",
            if_hero(theft.target, Tone::harm));
    }

    void operator()(const fact::ItemDropped& dropped) const {
        say(dropped.who, "set down " + a(dropped.thing) + ".");
    }

    void operator()(const fact::ItemBroken& broken) const {
        say(broken.who, "break " + the(broken.thing) + ".");
    }

    void operator()(const fact::ItemThrown& thrown) const {
        say(thrown.who, (thrown.shot ? "shoot " : "throw ") + a(thrown.thing) + ".");
    }

    void operator()(const fact::ItemUsed& used) const {
        const std::string object =
            used.handling == fact::Handling::apply ? a(used.thing) : the(used.thing);
        say(used.who, view::verb_for(content[used.thing.kind], used.handling) + " " + object + ".");
    }

    void operator()(const fact::ItemFound& found) const {
        say(found.who, "find " + a(found.thing) + ".");
    }

    void operator()(const fact::ItemReceived& received) const {
        say("You receive " + a(received.thing) + ".", Tone::good);
    }

    void operator()(const fact::ItemSurrendered& given) const {
        say("You part with " + a(given.thing) + ".");
    }

    void operator()(const fact::ItemOffered& offered) const {
        say("You offer " + a(offered.thing) + " to " + the(offered.target) + ".");
    }

    void operator()(const fact::Traded& trade) const {
        say(fmt::format("You {} {} for {} mon.", trade.bought ? "buy" : "sell", a(trade.thing),
                        trade.price));
    }

    void operator()(const fact::MoneyReceived& received) const {
        say(fmt::format("You receive {} mon.", received.amount), Tone::good);
    }

    void operator()(const fact::PackOverflowed& overflow) const {
        say("Your pack is full, so " + the(overflow.thing) + " lies at your feet.", Tone::warning);
    }

    void operator()(const fact::ItemExpired& expired) const {
        const content::ItemDef& kind = content[expired.thing.kind];
        if (expired.holder.is_hero) {
            say(fmt::format("Your {} {}", kind.look.name, fate_of(kind)),
                kind.light ? Tone::warning : Tone::plain);
        } else {
            // "The lantern" would be taken for the hero's own.
            const bool could_mislead = kind.is(ItemTrait::lantern);
            say(fmt::format("{} {}",
                            could_mislead ? "Another " + kind.look.name : the(expired.thing),
                            fate_of(kind)));
        }
    }

    void operator()(const fact::Recharged& recharged) const {
        say("In this light, your " + name(recharged.thing.kind) + " is whole again.", Tone::good);
    }

    void operator()(const fact::Unearthed& found) const {
        say("The ground gives up " + a(found.thing) + "!", Tone::warning);
    }

    void operator()(const fact::BellRang& rang) const {
        if (rang.distance) {
            say(fmt::format("Something under the ground answers, {} away.",
                            counted(*rang.distance, "cell")),
                Tone::good);
        } else {
            say("Nothing answers the bell. Nothing is buried here.");
        }
    }

    void operator()(const fact::Identified& known) const {
        say(view::identity_hint(content, known.appearance, known.kind), Tone::good);
    }

    void operator()(const fact::QualityLearnt& learnt) const {
        say(the(learnt.thing) + " is " + content[learnt.quality].name + ".", Tone::good);
    }

    void operator()(const fact::GiftTaken& taken) const {
        if (taken.forgone > 0) {
            say("The other gifts are only leaves.");
        }
    }

    void operator()(const fact::PrizeLeft& left) const {
        say(left.who, "leave behind " + a(left.thing) + ".", Tone::good);
    }

    void operator()(const fact::WickGiven& given) const {
        say(given.who, "give a wick to " + the(given.thing) + ".", Tone::good);
        if (given.to_wake > 0) {
            say(fmt::format("It stirs. {} more, and it will wake.", given.to_wake));
        }
    }

    void operator()(const fact::ThingWoke& woke) const {
        const content::QualityDef& power = content[woke.power];
        notices.emplace_back(view::Passage{
            fmt::format("Your {} wakes: {}", name(woke.thing.kind), power.wakes->called),
            {power.wakes->story, power.description + " " + describe_demand(power.wakes->demand)}});
    }

    void operator()(const fact::MoodChanged& mood) const {
        const content::Awakening& woken = *content[mood.power].wakes;
        say(woken.called + " " + (mood.sulks ? woken.demand.complains : "is itself again") + ".",
            mood.sulks ? Tone::harm : Tone::good);
    }

    void operator()(const fact::LanternCameBack& back) const {
        say(back.who, "call, and the lantern hops back.");
    }

    void operator()(const fact::SignSeen& sign) const { say(sign.text); }

    void operator()(const fact::LightImprovised& made) const {
        say(made.who, "have no lantern that will burn, and make do with " + a(made.thing) + ".");
    }

    void operator()(const fact::LanternAimed& aimed) const {
        say(aimed.who, aimed.beam ? fmt::format("turn a beam to the {}.", name_of(*aimed.beam))
                                  : "open the lantern wide.");
    }

    void operator()(const fact::LampStirred& stirred) const {
        say(fmt::format("At the sound of the hunt, something stirs under {} to the {}.",
                        the(stirred.terrain), name_of(stirred.way)),
            Tone::warning);
    }

    void operator()(const fact::LampQuietened& quiet) const {
        say("Whatever lies under " + the(quiet.terrain) + " is still again.", Tone::good);
    }

    void operator()(const fact::Rose& rose) const {
        say(rose.creature, "rise at " + the(rose.terrain) + "!", Tone::warning);
    }

    void operator()(const fact::Peeked& peeked) const {
        say(peeked.who, "put an eye to the crack of the door.");
    }

    void operator()(const fact::LightLost& lost) const {
        say(lost.who, "lose {} light" + blame("to", lost.cause) + ".",
            if_hero(lost.who, Tone::warning));
    }

    void operator()(const fact::LightSnuffed& snuffed) const {
        say(snuffed.who, "put out the light.");
    }

    void operator()(const fact::OilChanged& oil) const {
        // A trickle, from a condition that acts in every turn, is not news.
        constexpr int trickle = 5;
        // Nor is what the hero's own gear gives and takes, which its description says.
        const auto* item = std::get_if<content::ItemRef>(&oil.cause.source);
        if (item != nullptr && oil.cause.by.is_hero && content[*item].gear_kind()) {
            return;
        }
        if (oil.change > trickle) {
            say(fmt::format("Your lantern has oil for {} turns.", oil.left));
        } else if (oil.change < -trickle &&
                   std::holds_alternative<content::TerrainRef>(oil.cause.source)) {
            say(fmt::format("That leaves you oil for {}.", counted(oil.left, "turn")));
        } else if (oil.change < -trickle && oil.left == 0) {
            say(fmt::format("You lose the last of your oil{}.", blame("to", oil.cause)),
                Tone::warning);
        } else if (oil.change < -trickle) {
            say(fmt::format("You lose oil{}, and have enough for {}.", blame("to", oil.cause),
                            counted(oil.left, "turn")),
                Tone::warning);
        }
    }

    void operator()(const fact::OilRanLow& oil) const {
        say(fmt::format("Your lantern is low. It has oil for {}.", counted(oil.left, "turn")),
            Tone::warning);
    }

    void operator()(const fact::LampChanged& lamp) const {
        say(the(lamp.terrain) + (lamp.lit ? " flares up." : " goes out."));
    }

    void operator()(const fact::Operated& operated) const {
        const content::TerrainDef& terrain = content[operated.terrain];
        // Other people's doors are plain to see, and would drown the news.
        if (operated.who.is_hero || !terrain.is(content::TerrainTrait::door)) {
            say(operated.who, fmt::format("{} the {}.", terrain.use->verb, plain_name(terrain)));
        }
    }

    void operator()(const fact::Bashed& bashed) const {
        say(bashed.who, (bashed.broke ? "break " : "chip at ") + the(bashed.terrain) + ".");
    }

    void operator()(const fact::HoleFilled& filled) const {
        say(the(filled.boulder) + " fills " + the(filled.hole) + ".");
    }

    void operator()(const fact::GroundRevealed& /*fact*/) const {
        say("You know how the ground lies.", Tone::good);
    }

    void operator()(const fact::InscriptionRead& read) const {
        say("You read: \"" + read.text + '"', Tone::speech);
    }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void narrate_things(const Lines& lines, const view::Fact& fact) {
    fact.visit(ThingsLines{lines});
}

} // namespace andon::narration
