#include "scanline/content/time_trial/time_trial_reader.hpp"

#include "content/json_reader.hpp"
#include "scanline/rules/time_trial/time_trial.hpp"

namespace scanline {

std::unique_ptr<Rules> readTimeTrial(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        return std::make_unique<TimeTrial>(fields["laps"].whole({1, 20}));
    });
}

} // namespace scanline
