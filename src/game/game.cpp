#include "game/game.hpp"

#include "content/gear/pool.hpp"
#include "game/answers.hpp"
#include "game/quest_log.hpp"
#include "game/reporter.hpp"
#include "rules/loop/beginning.hpp"
#include "rules/loop/commands.hpp"
#include "rules/loop/dispatch.hpp"
#include "rules/loop/engine.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/memory.hpp"

namespace andon::game {

Beginning begin_campaign(const content::Content& content, const Setup& setup,
                         const rules::Observer& observer) {
    Reporter reporter{observer};
    Beginning beginning{rules::campaign_world(content, setup, reporter.observer())};
    beginning.notices = reporter.finish(beginning.world).notices;
    const view::TermsInForce& terms = beginning.world.story.plan.terms;
    if (std::vector<std::string> rules = view::describe_terms(content, terms); !rules.empty()) {
        beginning.notices.emplace_back(
            view::Passage{view::name_terms(content, terms), std::move(rules)});
    }
    return beginning;
}

Beginning begin_scenario(const content::Content& content, const Setup& setup,
                         const content::VaultDef& map) {
    Reporter reporter;
    Beginning beginning{rules::scenario_world(content, setup, map, reporter.observer())};
    beginning.notices = reporter.finish(beginning.world).notices;
    return beginning;
}

Game::Game(content::SharedContent content, world::World world)
    : content_(std::move(content)), world_(std::move(world)),
      light_(*content_, world_.levels.at(world_.here)) {
    // A save may be older than some of the content.
    rules::deal_appearances(*content_, world_);
    // A save of format 1 has no handles.
    rules::Engine context{*content_, world_, light_};
    rules::give_handles(context);
}

void Game::restore(world::World world) {
    world_ = std::move(world);
    light_ = rules::LightField{*content_, world_.levels.at(world_.here)};
    view_.reset();
    knowledge_.reset();
    watched_.reset();
}

view::Reply Game::submit(const view::Command& command) {
    Reporter reporter{observer_};
    rules::Engine context{*content_, world_, light_, reporter.observer()};
    if (const rules::Objection objection = rules::execute_command(context, command)) {
        return reply_to(context, objection);
    }
    knowledge_.reset();
    watched_.reset();
    view_ = std::move(context.last_view);
    return reporter.finish(world_);
}

const view::Knowledge& Game::knowledge() const {
    if (!knowledge_) {
        knowledge_ = gather_knowledge(read_context(), std::exchange(view_, std::nullopt));
    }
    return *knowledge_;
}

std::vector<view::Message> Game::recent_messages() const {
    return {world_.player.messages.begin(), world_.player.messages.end()};
}

std::vector<view::Offer> Game::offers() const {
    return list_offers(read_context());
}

std::optional<view::Matchup> Game::matchup(Pos pos) const {
    return weigh_up(read_context(), pos);
}

view::Trajectory Game::trajectory(char letter, Pos target) const {
    return foresee_throw(read_context(), letter, target);
}

view::Trajectory Game::trajectory(content::SpellRef spell, Pos target) const {
    return foresee_spell(read_context(), spell, target);
}

std::optional<view::Reply> Game::objection(const view::Action& action) const {
    const rules::ReadContext now = read_context();
    const rules::Objection raised = rules::check_command(now, action);
    if (!raised) {
        return std::nullopt;
    }
    return reply_to(now, raised);
}

std::vector<view::Art> Game::arts() const {
    return list_arts(read_context());
}

std::vector<view::SkillNote> Game::skills() const {
    return list_skills(read_context());
}

view::Notebook Game::notebook() const {
    return open_notebook(read_context());
}

std::vector<view::BestiaryEntry> Game::bestiary() const {
    return open_bestiary(read_context());
}

std::vector<view::LedgerLine> Game::ledger() const {
    return world_.player.standing.ledger;
}

std::vector<view::QuestNote> Game::quest_log() const {
    return game::quest_log(read_context());
}

std::vector<view::Landmark> Game::landmarks() const {
    return list_landmarks(read_context());
}

std::vector<Pos> Game::watched_cells() const {
    if (!watched_) {
        watched_ = find_watched_cells(read_context());
    }
    return *watched_;
}

std::vector<Pos> Game::watched_once_alert(Pos foe) const {
    return find_watched_once_alert(read_context(), foe);
}

std::vector<view::LitCell> Game::lantern_preview(std::optional<Direction> beam) const {
    return preview_lantern(read_context(), beam);
}

std::vector<view::LitCell> Game::lantern_trial(const std::vector<content::ItemRef>& parts,
                                               bool beam) const {
    return try_lantern(read_context(), parts, beam);
}

std::vector<content::QualityRef> Game::powers_for(content::ItemRef kind) const {
    return content::Pool{*content_, world_.seed}.powers(kind);
}

std::vector<std::string> Game::debug_queues() const {
    return world_.debug ? describe_queues(read_context()) : std::vector<std::string>{};
}

std::vector<std::string> Game::debug_occupants() const {
    return world_.debug ? describe_occupants(read_context()) : std::vector<std::string>{};
}

} // namespace andon::game
