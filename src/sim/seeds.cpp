#include "sim/seeds.hpp"

#include <exception>
#include <map>
#include <mutex>
#include <thread>

namespace andon::sim {

void for_each_index(const Sweep& sweep, const std::function<void(std::size_t)>& job) {
    std::mutex mutex;
    std::size_t next = 0;
    std::size_t done = 0;
    std::map<std::size_t, std::exception_ptr> failures;
    const auto work = [&] {
        std::unique_lock lock{mutex};
        while (next < sweep.count && failures.empty()) {
            const std::size_t index = next++;
            lock.unlock();
            try {
                job(index);
                lock.lock();
            } catch (...) {
                lock.lock();
                failures[index] = std::current_exception();
            }
            if (sweep.on_progress) {
                sweep.on_progress(++done);
            }
        }
    };
    std::vector<std::thread> helpers;
    for (int extra = 1; extra < sweep.jobs; ++extra) {
        helpers.emplace_back(work);
    }
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (!failures.empty()) {
        std::rethrow_exception(failures.begin()->second);
    }
}

} // namespace andon::sim
