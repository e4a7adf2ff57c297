#include "app/lessons/Task.h"

namespace windfall::app {

const std::vector<StepKind>& stepKinds() {
    static const std::vector<StepKind> kinds{explainKind(), predictKind(), observeKind(),   goalKind(),
                                             numberKind(),  choiceKind(),  sketchKind(),    forcesKind(),
                                             rankKind(),    matchKind(),   practicalKind(), wordsKind()};
    return kinds;
}

} // namespace windfall::app
