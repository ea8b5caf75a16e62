// The hero's knowledge, put together again from moments. No rules and no content come into it.
#pragma once

#include "store/replay/recorded_fields.hpp"

#include <deque>

namespace andon::store {

class RecordedGame final : public view::Queries {
public:
    RecordedGame() = default;
    // The knowledge points into it.
    RecordedGame(const RecordedGame&) = delete;
    RecordedGame& operator=(const RecordedGame&) = delete;
    ~RecordedGame() override = default;

    /// Both throw Failure at anything that could not be drawn.
    void learn(const Look& look);
    /// Returns its messages.
    std::vector<view::Notice> apply(const Moment& moment, bool is_key);

    const view::Knowledge& knowledge() const override { return shown_.knowledge; }
    std::vector<view::Message> recent_messages() const override {
        return {log_.begin(), log_.end()};
    }
    std::optional<view::Matchup> matchup(Pos pos) const override;
    std::vector<Pos> watched_cells() const override { return watched_; }

    // Nothing can be done in a recording, and the hero's books are not in it.
    std::vector<view::Offer> offers() const override { return {}; }
    view::Trajectory trajectory(char /*letter*/, Pos /*target*/) const override { return {}; }
    view::Trajectory trajectory(content::SpellRef /*spell*/, Pos /*target*/) const override {
        return {};
    }
    std::optional<view::Reply> objection(const view::Action& /*action*/) const override {
        return view::Refused{};
    }
    std::vector<Pos> watched_once_alert(Pos /*foe*/) const override { return {}; }
    std::vector<view::LitCell> lantern_preview(std::optional<Direction> /*beam*/) const override {
        return {};
    }
    std::vector<view::LitCell> lantern_trial(const std::vector<content::ItemRef>& /*parts*/,
                                             bool /*beam*/) const override {
        return {};
    }
    std::vector<content::QualityRef> powers_for(content::ItemRef /*kind*/) const override {
        return {};
    }
    std::vector<view::Art> arts() const override { return {}; }
    std::vector<view::SkillNote> skills() const override { return {}; }
    view::Notebook notebook() const override { return {}; }
    std::vector<view::BestiaryEntry> bestiary() const override { return {}; }
    std::vector<view::LedgerLine> ledger() const override { return {}; }
    std::vector<view::QuestNote> quest_log() const override { return {}; }
    std::vector<view::Landmark> landmarks() const override { return {}; }
    std::vector<std::string> debug_queues() const override { return {}; }
    std::vector<std::string> debug_occupants() const override { return {}; }

private:
    void enter_level();
    void read_ground(std::string_view bytes);
    void read_sight();
    void check() const;

    content::Content looks_; ///< Only as much of each definition as the screen shows.
    std::array<std::string, part_count> parts_;
    Shown shown_;
    view::Atlas atlas_;
    std::vector<Pos> watched_;
    std::deque<view::Message> log_;
};

} // namespace andon::store
