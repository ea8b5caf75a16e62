#include "content/effect_profile.hpp"

#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::EffectProfile;
using content::Element;

EffectProfile profile_of(const content::Effects& effects) {
    return content::profile(*test_content(), effects);
}

TEST_CASE("a profile says whom an effect harms", "[content][profile]") {
    const auto& person = (*test_content())[keyed<content::CreatureDef>("test_guard")];
    const auto& spirit = (*test_content())[keyed<content::CreatureDef>("test_spirit")];
    const EffectProfile holy = profile_of({effect::Harm{Dice::exactly(2), Element::holy, true}});
    CHECK(holy.harms(spirit));
    CHECK_FALSE(holy.harms(person));
    CHECK(profile_of({effect::Strike{}}).harms(person));
    CHECK(profile_of({affliction("test_fevered", 3)}).is_harmful());
    CHECK_FALSE(profile_of({affliction("test_thorny", 3)}).is_harmful());
    CHECK(profile_of({effect::Push{2}}).is_harmful());
    CHECK_FALSE(profile_of({effect::Push{-2}}).is_harmful());
    CHECK_FALSE(profile_of({effect::Heal{Dice::exactly(2)}}).is_harmful());
}

TEST_CASE("a list's profile has its first damage, its widest danger and its sums",
          "[content][profile]") {
    const EffectProfile all =
        profile_of({effect::Blast{Dice::exactly(5), 1, Element::cold}, effect::Ignite{{3}},
                    effect::Harm{Dice::exactly(9)}, effect::Refuel{50}, effect::DrainOil{20}});
    CHECK(all.damage.value().amount.most() == 5);
    CHECK(all.damage.value().element == Element::cold);
    CHECK(all.danger_radius == 3);
    CHECK(all.oil == 30);
    CHECK_FALSE(all.healing);
    CHECK_FALSE(profile_of({effect::Harm{Dice::exactly(9)}}).danger_radius);
}

TEST_CASE("a profile tells light from darkness", "[content][profile]") {
    CHECK(profile_of({effect::Conjure{keyed<content::ItemDef>("test_torch")}}).brightens);
    CHECK_FALSE(profile_of({effect::Conjure{keyed<content::ItemDef>("test_doll")}}).brightens);
    CHECK(profile_of({effect::Douse{}}).darkens);
    CHECK_FALSE(profile_of({effect::Douse{}}).brightens);
}

TEST_CASE("reactions are profiled by their trigger", "[content][profile]") {
    const content::Content& all = *test_content();
    const content::Reactions& bomb = all[keyed<content::ItemDef>("test_bomb")].reactions;
    CHECK(content::profile(all, bomb, content::Trigger::burns_out).danger_radius == 1);
    CHECK_FALSE(content::profile(all, bomb, content::Trigger::used).is_harmful());
    CHECK(all[keyed<content::TerrainDef>("stakes")].is_harmful());
    CHECK_FALSE(all[keyed<content::TerrainDef>("test_spring")].is_harmful());
}

} // namespace
} // namespace andon::test
