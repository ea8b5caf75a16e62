// The rules, with everything that listens to their facts.
#pragma once

#include "rules/core/context.hpp"

#include <functional>

namespace andon::rules {

/// Hears each fact first, while the world still stands as the fact describes.
using Observer = std::function<void(RuleContext&, const Fact&)>;

class Engine final : public RuleContext {
public:
    Engine(const Content& definitions, world::World& state, LightField& light,
           Observer observer = {})
        : RuleContext(definitions, state, light), observer_(std::move(observer)) {}

    void emit(const Fact& fact) override;

private:
    Observer observer_;
};

} // namespace andon::rules
