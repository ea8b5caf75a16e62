// Everything that the rules say has happened, one small struct for each kind of event. Story,
// honour, statistics and reactions listen to these, and narration/ puts them into words.
//
// A fact with a `who` is perceived when the hero sees that creature, and one without is the hero's
// own. game/perception.cpp has the exceptions.
#pragma once

#include "view/facts/body.hpp"
#include "view/facts/mind.hpp"
#include "view/facts/story.hpp"
#include "view/facts/things.hpp"

namespace andon::view {

class Fact {
public:
    using Variant = std::variant<
        fact::Moved, fact::Displaced, fact::Bumped, fact::Waited, fact::Hid, fact::Surfaced,
        fact::Foiled, fact::AttackBegun, fact::Attacked, fact::BlowLanded, fact::Wounded,
        fact::Resisted, fact::Scorched, fact::Healed, fact::Died, fact::ConditionGained,
        fact::ConditionTicked, fact::ConditionLost, fact::TurnSpent, fact::LightChanged,
        fact::SpellCast, fact::Flew, fact::Burst, fact::Reacted, fact::Summoned, fact::Bound,
        fact::Departed, fact::Noticed, fact::Woke, fact::Lulled, fact::Distracted,
        fact::AlarmRaised, fact::Unmasked, fact::FoundOut, fact::PoseDropped, fact::TrueShapeSeen,
        fact::Yielded, fact::Spared, fact::Bolted, fact::Spoke, fact::Heard, fact::ItemsUnderfoot,
        fact::ItemTaken, fact::Pilfered, fact::Snatched, fact::ItemDropped, fact::ItemBroken,
        fact::ItemThrown, fact::ItemUsed, fact::ItemFound, fact::ItemReceived,
        fact::ItemSurrendered, fact::ItemOffered, fact::Traded, fact::MoneyReceived,
        fact::PackOverflowed, fact::ItemExpired, fact::Recharged, fact::Unearthed, fact::BellRang,
        fact::Identified, fact::QualityLearnt, fact::SignSeen, fact::LightImprovised,
        fact::LightLost, fact::LightSnuffed, fact::OilChanged, fact::LampChanged, fact::Operated,
        fact::Bashed, fact::HoleFilled, fact::GroundRevealed, fact::InscriptionRead,
        fact::LevelLeft, fact::LevelEntered, fact::Followed, fact::LevelRated, fact::PassedUnseen,
        fact::TimePassed, fact::SkyChanged, fact::Slept, fact::LevelGained, fact::SkillLearnt,
        fact::UniqueOvercome, fact::DrivenOff, fact::AvengerCame, fact::DeedDone,
        fact::HonourChanged, fact::Witnessed, fact::WitnessSilenced, fact::Consulted,
        fact::TalkOpened, fact::Answered, fact::Told, fact::Narrated, fact::HintLearnt,
        fact::StageReached, fact::LanternDied, fact::TaleForetold, fact::TaleWalks,
        fact::TaleLaidToRest, fact::TalesGathered, fact::RunEnded, fact::LanternAimed,
        fact::LampStirred, fact::LampQuietened, fact::Rose, fact::Peeked, fact::WoundUp,
        fact::GiftTaken, fact::PrizeLeft, fact::WickGiven, fact::ThingWoke, fact::MoodChanged,
        fact::LanternOpened, fact::LanternCameBack, fact::Dazzled, fact::TaleFollowed,
        fact::RemedyBegun, fact::TaleLeftAlone, fact::VowLapsed, fact::FeatDone, fact::GhostRose,
        fact::GhostLaid, fact::LanternsRelit, fact::OilRanLow, fact::BossSeen>;

    template <class Kind>
    requires requires { Kind::field_names; }
    Fact(Kind kind) : value_(std::in_place_type<Kind>, std::move(kind)) {}
    // Out of line, or every file that holds a Fact would compile them for each alternative.
    Fact(const Fact& other);
    Fact(Fact&& other) noexcept;
    Fact& operator=(const Fact& other);
    Fact& operator=(Fact&& other) noexcept;
    ~Fact();

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&value_);
    }
    template <class Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), value_);
    }
    /// Such as "moved".
    std::string_view name() const;

private:
    Variant value_;
};

} // namespace andon::view
