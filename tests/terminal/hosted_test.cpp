// These need a running server or root, so they are hidden. The script `hosted` runs them.
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/skip.hpp"
#include "support/web_site.hpp"
#include "terminal/game_process.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace andon::test {
namespace {

std::string setting(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr) {
        throw Failure(std::string{name} + " is not set. Run tests/terminal/hosted.");
    }
    return value;
}

/// Without one, the test is reported as skipped and should return.
bool has_server() {
    if (std::getenv("ANDON_SSH_PORT") == nullptr) {
        skip("ANDON_SSH_PORT names no server. Run tests/terminal/hosted.");
        return false;
    }
    return true;
}

Program from_path(std::vector<std::string> command) {
    command.insert(command.begin(), "/usr/bin/env");
    Program program{std::move(command)};
    program.environment["PATH"] = setting("PATH") + ":/usr/sbin";
    return program;
}

/// Someone with a new key, and a name that nobody has yet.
class Visitor {
public:
    Visitor() {
        Terminal making{from_path({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key_})};
        REQUIRE(making.await_exit() == 0);
    }

    std::string name() const { return "P" + folder_.path().substr(folder_.path().size() - 6); }

    std::string public_key() const { return key_ + ".pub"; }

    Program ssh(const std::vector<std::string>& more = {},
                const std::string& account = setting("ANDON_SSH_ACCOUNT")) const {
        Program program = from_path({"ssh", "-F", "none", "-i", key_, "-oIdentitiesOnly=yes",
                                     "-oBatchMode=yes", "-oNoHostAuthenticationForLocalhost=yes",
                                     "-p", setting("ANDON_SSH_PORT"), "-l", account, "127.0.0.1"});
        program.command.insert(program.command.end(), more.begin(), more.end());
        return program;
    }

private:
    ScratchFolder folder_;
    std::string key_ = folder_.path() + "/key";
};

void start_samurai(GameProcess& link) {
    link.type("p");
    link.await("Samurai");
    link.type("\r");
    // Once the book has something in it, origins and vows are offered.
    link.await([&] { return link.shows("--more--") || link.shows("Origin"); }, "the opening");
    link.type(link.shows("Origin") ? "b" : "");
    link.await_map();
}

void begin_game(GameProcess& link, const std::string& name) {
    link.await("Choose your name");
    link.type(name + "\r");
    link.await("Welcome, " + name);
    start_samurai(link);
}

int resume_game(GameProcess& link) {
    link.await("Continue your game");
    link.type("\r");
    return link.await_map();
}

TEST_CASE("over SSH, a dropped or a stale link comes back to the same turn", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    GameProcess first{visitor.ssh()};
    begin_game(first, visitor.name());
    const int turn = first.wait_turns(5);
    first.signal(SIGKILL);
    first.await_exit();

    GameProcess second{visitor.ssh()};
    CHECK(resume_game(second) == turn);
    second.wait_turns(2);
    second.signal(SIGSTOP);

    GameProcess third{visitor.ssh()};
    CHECK(resume_game(third) == turn + 2);
    third.type("S");
    third.await("game is saved");
    third.type("q");
    CHECK(third.await_exit() == 0);
}

TEST_CASE("over SSH, the tutorial is there", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    GameProcess link{visitor.ssh()};
    link.await("Choose your name");
    link.type(visitor.name() + "\rt");
    link.await("You are a warrior monk");
}

/// One of andon-server's commands, for the server that the script has started.
std::string operate(Words words) {
    words.insert(words.begin(),
                 {source_dir() + "/packaging/server/andon-server", "--root",
                  setting("ANDON_SSH_ROOT"), "--andon", setting("ANDON_SSH_ROOT") + "/bin/andon"});
    const CommandResult result = run_command(words);
    INFO(result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

/// From the lobby, and back to it.
void watch_and_write(GameProcess& watcher, const Visitor& from, GameProcess& player,
                     const Visitor& to) {
    player.wait_turns(1);
    watcher.type("w");
    watcher.await(to.name() + ", level");
    watcher.type(to.name() + "\r");
    player.await("1 watching");
    watcher.type("mwell played\r");
    watcher.await("Sent: ");
    player.wait_turns(1);
    CHECK(player.shows("Mail from " + from.name() + ": well played"));
    watcher.type("q");
    watcher.await("Live games");
    watcher.type("\x1b");
    watcher.await("Welcome");
}

/// Returns the address that the ending screen shows, from the top of the site.
std::string give_up(GameProcess& link) {
    link.type("Qyes\r");
    link.await(".html");
    const std::string screen = link.screen();
    const std::size_t start = screen.find("games/");
    link.type("\x1b");
    link.await("Scores");
    link.type("\x1b");
    link.await("Welcome");
    return screen.substr(start, screen.find(".html") - start);
}

TEST_CASE("over SSH, two players meet, one is banned, and an upgrade loses nothing", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const std::string root = setting("ANDON_SSH_ROOT");
    const Words site{"site", root + "/var/lib/andon/shared", root + "/var/lib/andon/www"};
    const Visitor ann;
    const Visitor bo;
    GameProcess anns{ann.ssh()};
    GameProcess bos{bo.ssh()};
    begin_game(anns, ann.name());
    bos.await("Choose your name");
    bos.type(bo.name() + "\r");
    watch_and_write(bos, bo, anns, ann);
    std::vector<std::string> games{give_up(anns)};
    start_samurai(bos);
    watch_and_write(anns, ann, bos, bo);
    games.push_back(give_up(bos));
    REQUIRE(tool(site).status == 0);

    operate({"ban", bo.name()});
    bos.await_exit();
    GameProcess banned{bo.ssh()};
    CHECK(banned.await_exit() == 1);
    CHECK_THAT(banned.transcript(), says("is banned"));
    CHECK_THAT(operate({"players"}), says(ann.name()) && says("banned"));

    start_samurai(anns);
    const ScratchFolder changed;
    changed.make_a_mod();
    REQUIRE(tool({"compile", "--data-dir", changed.path(), root + "/bin/andon.pack"}).status == 0);
    operate({"install"});
    const int turn = anns.wait_turns(2);

    const Visitor laptop;
    operate({"add-key", ann.name(), laptop.public_key()});
    GameProcess upgraded{laptop.ssh()};
    CHECK(resume_game(upgraded) == turn);
    upgraded.wait_turns(1);
    games.push_back(give_up(upgraded));

    REQUIRE(tool(site).status == 0);
    CHECK(faults_in_site(site.back()).empty());
    for (const std::string& game : games) {
        const std::string stem = site.back() + "/" + game;
        CHECK_THAT(bytes_of(stem + ".html"), says("gave up") && says(".cast"));
        CHECK(tool({"export", stem + ".replay", changed.path() + "/cast"}).status == 0);
    }
}

TEST_CASE("over SSH, a second key cannot take a name", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor owner;
    GameProcess first{owner.ssh()};
    begin_game(first, owner.name());
    const int turn = first.await_map();

    const Visitor other;
    GameProcess second{other.ssh()};
    second.await("Choose your name");
    second.type(lower_case(owner.name()) + "\r");
    second.await("belongs to another player");
    CHECK(first.wait_turns(1) == turn + 1);
}

TEST_CASE("over SSH, no key gets in as any other account", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    for (const std::string account : {"root", "nobody", "daemon", "sync"}) {
        if (account != setting("ANDON_SSH_ACCOUNT")) {
            GameProcess link{visitor.ssh({}, account)};
            CHECK(link.await_exit() == 255);
            CHECK_THAT(link.transcript(), says("Permission denied (publickey)"));
        }
    }
}

TEST_CASE("over SSH, commands, sftp and forwarding get the game or nothing", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    const std::string command = "echo $((6 * 7))th";
    GameProcess bare{visitor.ssh({command})};
    CHECK(bare.await_exit() == 1);
    CHECK_THAT(bare.transcript(), says("needs a terminal") && !says("42th"));

    GameProcess with_terminal{visitor.ssh({"-t", command})};
    with_terminal.await("Choose your name");
    CHECK_THAT(with_terminal.transcript(), !says("42th"));

    GameProcess sftp{visitor.ssh({"-s", "sftp"})};
    CHECK(sftp.await_exit() != 0);

    // Back to the test's own server, which is the one thing known to be listening.
    const std::string own = "127.0.0.1:" + setting("ANDON_SSH_PORT");
    GameProcess outward{visitor.ssh({"-W", own})};
    CHECK(outward.await_exit() == 255);
    CHECK_THAT(outward.transcript(), says("prohibited"));

    GameProcess inward{visitor.ssh({"-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + own})};
    CHECK(inward.await_exit() == 255);
    CHECK_THAT(inward.transcript(), says("forwarding failed"));
}

TEST_CASE("a chroot's own libraries are replaced only on request", "[.chroot]") {
    const ScratchFolder jail;
    Words copy{source_dir() + "/packaging/server/andon-chroot", jail.path(),
               build_dir() + "/andon"};
    REQUIRE(run_command(copy).status == 0);
    const std::string libc = files_below(jail.path(), "libc.so.6").at(0);
    overwrite(libc, "another");
    CHECK_THAT(run_command(copy).err, says("libc.so.6") && says("--replace-libraries"));
    CHECK(bytes_of(libc) == "another");
    copy.insert(copy.begin() + 1, "--replace-libraries");
    CHECK(run_command(copy).status == 0);
}

TEST_CASE("it plays in a bare chroot, in 100 MiB, with no controlling terminal", "[.chroot]") {
    if (geteuid() != 0) {
        skip("chroot needs root");
        return;
    }
    const ScratchFolder jail;
    Terminal copying{from_path(
        {source_dir() + "/packaging/server/andon-chroot", jail.path(), build_dir() + "/andon"})};
    REQUIRE(copying.await_exit() == 0);
    Program program =
        from_path({"prlimit", "--as=104857600", "chroot", jail.path(), "/usr/local/bin/andon",
                   "--server", "--name", "Jiro", "--class", "sohei", "--user-dir", "/andon/private",
                   "--shared-dir", "/andon/shared", "--status-file", "/status/Jiro"});
    program.controls_terminal = false;
    GameProcess first{program};
    const int turn = first.wait_turns(3);
    first.hang_up();
    CHECK(first.await_exit() == 0);

    GameProcess second{program};
    CHECK(second.await_map() == turn);
    second.type("Qyes\r");
    second.await("Score");
    CHECK_THAT(bytes_of(jail.path() + "/andon/shared/xlogfile"), says("name=Jiro\t"));
    CHECK_THAT(bytes_of(jail.path() + "/status/Jiro"), says("|L1 sohei"));
}

} // namespace
} // namespace andon::test
