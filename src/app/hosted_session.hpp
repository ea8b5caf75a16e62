// What a game on a server does for its spectators: it counts them, passes on their mail, and
// repaints the whole screen now and then, since dgamelaunch starts them from the last time that was
// done.
#pragma once

#include "app/stage.hpp"
#include "view/queries.hpp"

namespace andon::app {

class HostedSession final : public view::Session {
public:
    HostedSession(view::Session& game, Stage& stage, const std::string& name);
    HostedSession(const HostedSession&) = delete;
    HostedSession& operator=(const HostedSession&) = delete;
    ~HostedSession() override;

    const view::Queries& queries() const override { return game_.queries(); }
    /// Mail comes among the notices. The game never learns of it.
    view::Reply submit(const view::Command& command) override;
    void after_frame() override { game_.after_frame(); }

private:
    void deliver_mail(std::vector<view::Notice>& notices);

    view::Session& game_;
    Stage& stage_;
    std::string mailbox_;
    bool has_had_mail_ = false;
    int moves_since_repaint_ = 0;
};

} // namespace andon::app
