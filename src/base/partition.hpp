// Disjoint sets of small numbers, for joining things up without making a loop.
#pragma once

#include <numeric>
#include <vector>

namespace andon {

class Partition {
public:
    explicit Partition(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// False if the two were together already.
    bool join(int a, int b) {
        const int root_a = root(a);
        const int root_b = root(b);
        parents_[root_a] = root_b;
        return root_a != root_b;
    }

private:
    int root(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    std::vector<int> parents_;
};

} // namespace andon
