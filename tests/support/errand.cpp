#include "support/errand.hpp"

#include "base/failure.hpp"
#include "rules/core/light_field.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/story/acts.hpp"

namespace andon::test {

Errand::Errand(const std::string& quest, const std::string& twist, const std::string& role,
               std::uint64_t seed)
    : Campaign(role, seed), quest_(test_content()->find<content::QuestDef>(quest)) {
    if (!quest_) {
        throw Failure("there is no quest " + quest);
    }
    edit([&](rules::RuleContext& context) {
        world::QuestDraw drawn = rules::draw_of(context, quest_);
        drawn.twist = twist.empty() ? drawn.twist : twist;
        context.story().quests.emplace(quest_, world::Quest{drawn});
    });
    advance(quest, def().first);
}

const std::string& Errand::giver() const {
    return test_content()->key(def().stages.at("report").target);
}

void Errand::set_out() {
    const content::Locale where = cast().place;
    if (where.site) {
        go_to_site(test_content()->key(where.site));
    } else {
        visit(test_content()->key(where.place), where.depth);
    }
    settle();
}

void Errand::meet(content::Lit where) {
    set_out();
    approach(target());
    if (where == content::Lit::light) {
        play(action::Shutter{});
        return;
    }
    edit([](rules::RuleContext& context) {
        context.level().sky = world::Sky::none;
        for (const Pos pos : Rect::around(context.hero()->pos, content::largest_light_radius)
                                 .clipped(context.level().area())) {
            if (context.terrain(pos).light) {
                context.set_terrain(pos, context.content.find<content::TerrainDef>("floor"));
            }
        }
        for (const world::Actor* other : context.level().actors.all()) {
            if (!context.is_hero(*other) && !other->quest &&
                !rules::lights_of(context.content, *other).empty()) {
                context.light().touch(other->pos);
                context.level().actors.remove(other->id);
            }
        }
        const content::Effects douse{content::effect::Douse{{content::largest_light_radius}}};
        rules::run_acts(context, {content::act::Apply{{douse}}}, {});
    });
}

void Errand::tell_target(std::string_view words) {
    talk_to(target());
    say(words);
}

void Errand::spare_target(std::string_view words) {
    make_yield(target());
    tell_target(words);
}

void Errand::go_home() {
    go_to_site(test_content()->key(def().stages.at("report").where.value().site));
}

int Errand::report(std::string_view words) {
    go_home();
    const int before = money();
    talk_to(giver());
    say(words);
    return money() - before;
}

void Errand::run_out_of_time() {
    if (!world().story.quests.at(quest_).deadline) {
        throw Failure("there is no deadline at the stage " + now_at());
    }
    edit([&](rules::RuleContext& context) {
        context.story().quests.at(quest_).deadline = context.now();
    });
    settle();
}

} // namespace andon::test
