#include "sim/bot_game.hpp"

#include "store/replay/recorder.hpp"
#include "store/save/content_keys.hpp"

namespace andon::sim {

namespace {

/// Changes whenever the game gets anywhere.
std::size_t progress_of(const world::World& world) {
    std::size_t progress = world.levels.size() + static_cast<std::size_t>(world.player.xp);
    for (const auto& quest : world.story.quests) {
        progress += quest.second.passed.size();
    }
    return progress;
}

game::Beginning begin(const content::Content& content, const game::Setup& setup,
                      const BotPlan& plan, const rules::Observer& observer) {
    if (plan.under_way) {
        return {*plan.under_way};
    }
    return plan.scenario ? game::begin_scenario(content, setup, *plan.scenario)
                         : game::begin_campaign(content, setup, observer);
}

BotGame outcome_of(const game::Game& game) {
    const view::Knowledge& known = game.knowledge();
    const bool past_prologue =
        std::ranges::any_of(game.quest_log(), [](const view::QuestNote& note) {
            return !note.side && note.result == content::Result::done;
        });
    return {
        known.ending,        known.whereabouts, known.aim ? known.aim->text : "",
        known.calendar.turn, known.hero.level,  known.calendar.lanterns,
        known.hero.honour,   past_prologue,     store::state_hash(*known.content, game.world())};
}

} // namespace

BotGame play_bot_game(const store::Rules& rules, const game::Setup& setup, const BotPlan& plan) {
    RunTally tally;
    const rules::Observer count = [&](const rules::RuleContext& context, const view::Fact& fact) {
        tally.count(context, fact);
    };
    game::Beginning beginning = begin(*rules.content, setup, plan, count);
    if (!beginning.world.player.actor) {
        throw Failure("the scenario has no hero: put an @ on its map");
    }
    auto game = std::make_unique<game::Game>(rules.content, std::move(beginning.world));
    std::optional<store::RecordingBuilder> recording;
    if (plan.record) {
        recording.emplace(setup.seed, *game, beginning.notices);
    }
    bot::Bot player{plan.style, setup.seed, game->world().levels.at(game->world().here).goal};
    std::string journal = store::encode_header({setup.seed, rules.id, setup, store::Mode::seeded});
    std::size_t progress = 0;
    for (int idle = 0; idle < most_idle_commands && !game->world().ending; ++idle) {
        game->set_observer(count);
        view::Command command = player.next(*game);
        view::Reply reply = game->submit(command);
        if (!std::holds_alternative<view::Accepted>(reply)) {
            command = {view::action::Wait{}};
            reply = game->submit(command);
        }
        if (const auto* accepted = std::get_if<view::Accepted>(&reply);
            accepted != nullptr && recording) {
            recording->add(*game, accepted->notices);
            journal += store::encode_record(store::record_of(command, *game));
        }
        if (plan.between_commands) {
            plan.between_commands(game);
        }
        const std::size_t now = progress_of(game->world());
        idle = std::exchange(progress, now) == now ? idle : 0;
    }
    BotGame outcome = outcome_of(*game);
    outcome.lapses = game->world().player.chronicle.lapses;
    outcome.journal = std::move(journal);
    if (recording) {
        recording->seal();
        outcome.recording = recording->take();
    }
    tally.close(*rules.content, game->world());
    outcome.tally = std::move(tally);
    return outcome;
}

} // namespace andon::sim
