// What a hero of 1.0.0 carried is as good in this game.
#include "content/gear/figures.hpp"
#include "content/load/load.hpp"
#include "store/home.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace andon::test {
namespace {

using content::Content;
using content::ItemDef;

/// Twice the mean, with all that a hit is sure to add.
int damage_of(const Content& content, const view::CarriedItem& item) {
    const content::Attack& attack = *content[item.looks_like].attack;
    int damage = attack.damage.least() + attack.damage.most() +
                 2 * stats_of(content, item.looks_like, item.make).power;
    const auto add = [&](const content::Effects& effects) {
        if (const auto* harm = content::first_of<content::effect::Harm>(effects)) {
            damage += harm->amount.least() + harm->amount.most();
        }
    };
    add(attack.effects);
    for (const content::QualityRef quality : item.make.qualities) {
        for (const content::Reaction& reaction : content[quality].reactions) {
            add(reaction.on == content::Trigger::strikes ? reaction.effects : content::Effects{});
        }
    }
    return damage * attack.blows;
}

void compare_weapons(const Content& then, const view::CarriedItem& was,
                     const view::CarriedItem& is) {
    const Content& now = *game_content();
    const ItemDef& old = then[was.looks_like];
    const content::Stats stats = stats_of(now, is.looks_like, is.make);
    CHECK(damage_of(now, is) >= damage_of(then, was));
    CHECK(stats.accuracy >= old.stats.accuracy);
    CHECK(stats.evasion >= old.stats.evasion);
    CHECK(reach_of(now, is.looks_like, is.make) >= old.attack->reach);
    CHECK(is_silver(now, is.looks_like, is.make) == old.is(content::ItemTrait::silver));
    CHECK(now[is.looks_like].family == old.family);
}

TEST_CASE("every weapon of 1.0.0, and each lantern since retired, is as good as it was",
          "[store][released][gear]") {
    const ScratchFolder folder;
    unpack_released_content(folder);
    const content::SharedContent released = content::load_sources(folder.path());
    const Content& then = *released;
    const Content& now = *game_content();
    world::World world = game::begin_campaign(then, {"Jiro", "samurai", 1}).world;
    std::vector<world::Item>& pack =
        world.levels.at(world.here).actors.find(world.player.actor)->pack;
    int compared = 0;
    for (const content::ItemRef kind : then.all<ItemDef>()) {
        if (!then[kind].attack &&
            !(then[kind].is(content::ItemTrait::lantern) && now.remade.contains(then.key(kind)))) {
            continue;
        }
        CAPTURE(then.key(kind));
        pack = {{.id = world.last_item.issue(), .kind = kind, .letter = 'a'}};
        const game::Game loaded{
            game_content(),
            store::decode_snapshot(now, store::encode_snapshot(then, {}, world)).world};
        const view::CarriedItem& is = loaded.knowledge().hero.pack.at(0);
        if (then[kind].attack) {
            compare_weapons(then, {.looks_like = kind}, is);
        } else {
            const content::Optics optics = optics_of(now, is.make);
            CHECK(optics.applied_to(*now[is.looks_like].light).radius >= then[kind].light->radius);
            CHECK(optics.stretched(now[is.looks_like].lasts) >= then[kind].lasts);
        }
        ++compared;
    }
    CHECK(compared > 32);
}

TEST_CASE("a content file that names a retired item gets its successor", "[content][gear]") {
    const Content& now = *game_content();
    const content::VaultDef map = content::parse_drawn_map(
        now, "map = 'v'\nlegend = { v = { item = 'votive_sword' } }", "old.toml");
    const content::LegendEntry& entry = map.legend.at('v');
    CHECK(now.key(entry.item) == "katana");
    CHECK(is_silver(now, entry.item, entry.make));
}

} // namespace
} // namespace andon::test
