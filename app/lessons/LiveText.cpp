#include "app/lessons/LiveText.h"

#include <algorithm>

namespace windfall::app {

std::optional<RichText> textWith(const Settings& settings, Lesson lesson, const PreparedStep& step,
                                 const LessonProgress& progress) {
    const int index = lesson.indexOf(step.id);
    Step& written = lesson.steps.at(static_cast<std::size_t>(index));
    for (const auto& [name, value] : settings) {
        written.setup.settings[name] = value;
    }
    std::erase_if(written.setup.variations,
                  [&](const Variation& each) { return settings.contains(each.name); });
    try {
        const PreparedStep now = prepareStep(lesson, index, progress);
        const bool isVouchedFor =
            !written.claims.isEmpty() && std::ranges::all_of(written.claims, [&](const QString& claim) {
                return now.values.holds(claim);
            });
        // The sentences are kept, with their glossary terms.
        RichText text = step.text;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (plainText({text[i]}) == plainText({now.text.at(i)})) {
                continue;
            }
            if (!text[i].formula || !isVouchedFor) {
                return std::nullopt;
            }
            text[i] = now.text[i];
        }
        return text;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace windfall::app
