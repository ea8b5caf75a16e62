#include "support/campaign.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "gen/run_planner.hpp"
#include "rules/effects/effects.hpp"
#include "rules/loop/population.hpp"
#include "rules/mechanics/death.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/ground.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/quests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace andon::test {

Campaign::Campaign(const std::string& role, std::uint64_t seed, std::string_view campaign)
    : Campaign(game::Setup{"Jiro", role, seed, true, {std::string{campaign}}}) {}

Campaign::Campaign(const game::Setup& setup)
    : Scene(game::begin_campaign(*test_content(), setup).world) {}

Campaign Campaign::on_the_road(const std::vector<std::string>& drawn, const std::string& role) {
    const content::Content& content = *test_content();
    for (std::uint64_t seed = 1; seed < 2000; ++seed) {
        const world::RunPlan plan =
            gen::draw_plan(content, keyed<content::CampaignDef>("road"), seed);
        if (std::ranges::all_of(drawn, [&](const std::string& key) {
                return contains(plan.flags, key) ||
                       plan.offers(content.find<content::QuestDef>(key));
            })) {
            return Campaign{role, seed, "road"};
        }
    }
    throw Failure("no plan draws " + joined(drawn, ", "));
}

void Campaign::visit(const std::string& place, int depth) {
    play(action::DebugVisit{place, depth});
}

void Campaign::visit_emptied(const std::string& place, int depth) {
    visit(place, depth);
    edit([](rules::RuleContext& context) {
        for (const world::Actor* each : context.level().actors.all()) {
            if (!context.is_hero(*each) && !each->quest &&
                !context.kind_of(*each).is(content::CreatureTrait::unique)) {
                rules::take_off_level(context, *each);
            }
        }
    });
}

void Campaign::go_to_site(std::string_view vault) {
    if (!level().plan) {
        visit(test_content()->key(test_content()->overworld));
    }
    const auto& sites = level().plan->sites;
    const auto site =
        std::ranges::find(sites, keyed<content::VaultDef>(vault), &world::PlannedSite::vault);
    if (site == sites.end()) {
        throw Failure(fmt::format("{} is not a site of the province", vault));
    }
    play(action::DebugTeleport{{site->area.centre()}});
}

const world::Actor* Campaign::someone(std::string_view monster) const {
    const auto all = level().actors.all();
    const auto found =
        std::ranges::find(all, keyed<content::CreatureDef>(monster), &world::Actor::kind);
    return found != all.end() ? *found : nullptr;
}

const world::Actor& Campaign::the(std::string_view monster) const {
    const world::Actor* found = someone(monster);
    if (found == nullptr) {
        throw Failure(fmt::format("no {} is on this level", monster));
    }
    return *found;
}

Pos Campaign::approach(std::string_view monster) {
    const Pos pos = the(monster).pos;
    const auto id = the(monster).id;
    edit([&](rules::RuleContext& context) {
        rules::make_chunks_round(context, pos);
        world::Mind& mind = context.level().actors.find(id)->mind;
        mind.awareness = std::max(mind.awareness, Awareness::calm);
        for (const Direction way : all_directions) {
            if (!context.terrain(pos + way).is(content::TerrainTrait::solid) &&
                !context.cuts_corner(pos, way) && context.level().actors.at(pos + way) == nullptr) {
                rules::move_actor(context, *context.hero(), pos + way, fact::Gait::shifted);
                break;
            }
        }
    });
    return pos;
}

void Campaign::kill(std::string_view monster) {
    const auto id = the(monster).id;
    edit([&](rules::RuleContext& context) {
        world::Actor& victim = *context.level().actors.find(id);
        rules::wound(context, victim, victim.hp, {context.hero()->id});
        rules::resolve_pending(context);
    });
    settle();
}

void Campaign::make_yield(std::string_view monster) {
    const auto id = the(monster).id;
    edit([&](rules::RuleContext& context) {
        context.level().actors.find(id)->mind.stance = world::Stance::yielded;
    });
}

void Campaign::remove(std::string_view monster) {
    const auto id = the(monster).id;
    edit([&](rules::RuleContext& context) {
        rules::take_off_level(context, *context.level().actors.find(id));
    });
}

void Campaign::fetch(std::string_view item) {
    const content::ItemRef kind = keyed<content::ItemDef>(item);
    std::optional<Pos> where;
    const auto look_in = [&](const auto& piles) {
        for (const auto& [pos, pile] : piles) {
            where = std::ranges::count(pile, kind, &world::Item::kind) > 0 ? pos : where;
        }
    };
    look_in(level().piles);
    look_in(level().buried);
    if (!where) {
        throw Failure(fmt::format("no {} lies on this level", item));
    }
    edit([&](rules::RuleContext& context) {
        world::Actor* there = context.level().actors.at(*where);
        if (there != nullptr && there != context.hero()) {
            rules::move_actor(context, *there, rules::vacancy_near(context, *where).value(),
                              fact::Gait::shifted);
        }
        rules::move_actor(context, *context.hero(), *where, fact::Gait::shifted);
    });
    settle();
    const auto& pile = level().piles.at(*where);
    const auto index = std::ranges::find(pile, kind, &world::Item::kind) - pile.begin();
    play(action::PickUp{static_cast<int>(index)}, true);
}

void Campaign::talk_to(std::string_view monster) {
    play(action::Talk{{approach(monster)}});
}

const view::AnswerOption* Campaign::answer(std::string_view words) const {
    if (const auto& talk = knowledge().conversation) {
        for (const view::AnswerOption& each : talk->answers) {
            if (each.text.find(words) != std::string::npos) {
                return &each;
            }
        }
    }
    return nullptr;
}

void Campaign::say(std::string_view words) {
    const view::AnswerOption* found = answer(words);
    if (found == nullptr) {
        throw Failure(fmt::format("no answer has the words \"{}\"", words));
    }
    const auto index = found - knowledge().conversation->answers.data();
    play(action::Answer{{static_cast<int>(index)}}, true);
}

void Campaign::start(std::string_view quest) {
    edit([&](rules::RuleContext& context) {
        rules::begin_quest(context, keyed<content::QuestDef>(quest));
    });
    settle();
}

void Campaign::advance(std::string_view quest, const std::string& stage) {
    edit([&](rules::RuleContext& context) {
        rules::advance(context, keyed<content::QuestDef>(quest), stage);
    });
    settle();
}

std::string Campaign::stage(std::string_view quest) const {
    const auto found = world().story.quests.find(keyed<content::QuestDef>(quest));
    return found != world().story.quests.end() ? found->second.stage : "";
}

void Campaign::settle() {
    edit([](rules::RuleContext& context) {
        rules::review_quests(context);
        rules::resolve_pending(context);
        rules::admit_arrivals(context);
        rules::unearth(context, context.hero()->pos);
    });
}

void Campaign::set_honour(int honour) {
    edit([&](rules::RuleContext& context) { context.player.standing.honour = honour; });
    settle();
}

void Campaign::set_money(int mon) {
    edit([&](rules::RuleContext& context) { context.player.money = mon; });
}

} // namespace andon::test
