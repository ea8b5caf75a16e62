#include "game/game.hpp"

#include "game/answers.hpp"
#include "rules/actions/actions.hpp"
#include "rules/guises.hpp"
#include "rules/scheduler.hpp"
#include "rules/story/quest_log.hpp"

namespace andon::game {

Game::Game(content::SharedContent content, world::World world)
    : content_(std::move(content)), world_(std::move(world)),
      light_(*content_, world_.levels.at(world_.here)) {
    // A save may be older than some of the content.
    rules::deal_appearances(*content_, world_);
}

view::Reply Game::submit(const view::Command& command) {
    rules::RuleContext context{*content_, world_, light_};
    view::Reply reply = rules::execute_command(context, command);
    if (std::holds_alternative<view::Accepted>(reply)) {
        knowledge_.reset();
        view_ = std::move(context.last_view);
    }
    return reply;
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
    const rules::Objection raised =
        rules::check_action(now, *now.hero(), rules::intent_of(now, *now.hero(), action));
    if (!raised) {
        return std::nullopt;
    }
    return std::visit([](const auto& each) { return view::Reply{each}; }, *raised);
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
    return rules::quest_log(read_context());
}

std::vector<view::Landmark> Game::landmarks() const {
    return list_landmarks(read_context());
}

std::vector<Pos> Game::watched_cells() const {
    return find_watched_cells(read_context());
}

std::vector<std::string> Game::debug_queues() const {
    return world_.debug ? describe_queues(read_context()) : std::vector<std::string>{};
}

std::vector<std::string> Game::debug_occupants() const {
    return world_.debug ? describe_occupants(read_context()) : std::vector<std::string>{};
}

} // namespace andon::game
