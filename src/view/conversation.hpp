// A talk in progress, as the player is shown it.
#pragma once

#include "content/gear/qualities.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace andon::content {
struct Node;
struct Choice;
} // namespace andon::content

namespace andon::view {

/// The same whenever the same answer is offered at the same point of a dialogue.
using AnswerKey = std::pair<const content::Node*, const content::Choice*>;

/// One thing that can be said, with what it declares of its consequences.
struct AnswerOption {
    std::string text;
    int mon = 0;                         ///< What it costs.
    int honour = 0;                      ///< What it gains or, below zero, loses.
    std::string terms;                   ///< All that it costs and gives, in words.
    std::optional<std::string> obstacle; ///< Why it cannot be said now: "You lack the mon."
    /// The quest that it, or a choice that it leads to, begins or moves on without failing.
    content::QuestRef advances;
    content::SkillRef teaches;
    content::TaleRef tells;
    int lanterns = 0;     ///< What it costs of the hundred.
    bool is_dear = false; ///< It costs a thing in use, or leaves a curse.
    bool trades = false;
    bool atones = false;
    bool spares = false;
    bool offends = false;
    bool has_terms = false; ///< It declares a cost or a gain.
    AnswerKey key;
};

struct Ware {
    content::ItemRef looks_like;
    std::string name; ///< Of one.
    int count = 1;
    int price = 0; ///< Of one.
    content::Make make;
    bool uncanny = false;
};

/// What the shopkeeper would give for one of something in the pack.
struct Bid {
    char letter = 0;
    int price = 0;
};

struct Counter {
    std::string name;
    std::vector<Ware> wares;
    std::vector<Bid> bids;
};

struct Conversation {
    std::string title;                ///< Who or what is being talked to.
    std::vector<std::string> remarks; ///< What came of the last answer.
    std::string text;
    std::vector<AnswerOption> answers; ///< With none, all that is left is to take leave.
    std::optional<Counter> counter;    ///< While trading.
};

} // namespace andon::view
