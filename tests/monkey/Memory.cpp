#include "tests/monkey/Memory.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPixmapCache>
#include <QWidget>

#include <algorithm>
#include <atomic>
#include <climits>

#include <malloc.h>

// Qt's hooks for tools that watch objects. They are exported, but declared only in a private header.
extern Q_CORE_EXPORT quintptr qtHookData[];

// AddressSanitizer, which has a heap of its own, defines this.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace windfall::tests {
namespace {

using Weighing = Memory::Weighing;

constexpr int oldAge = 4;
/// With fewer, some screens are yet to be seen for the first time.
constexpr std::size_t fewestWeighings = 80;
constexpr double megabytesOfNoise = 4;
constexpr double objectsOfNoise = 10;

std::atomic<int> liveObjects = 0;

std::size_t heapInUse() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) {
        return __sanitizer_get_current_allocated_bytes();
    }
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

Weighing medianOf(std::vector<Weighing> some) {
    const auto median = [&](double Weighing::* figure) {
        std::ranges::sort(some, {}, figure);
        return some.empty() ? 0 : some[some.size() / 2].*figure;
    };
    return {median(&Weighing::megabytes), median(&Weighing::objects)};
}

bool isAbove(const Weighing& later, const Weighing& earlier) {
    return later.megabytes > earlier.megabytes + megabytesOfNoise ||
           later.objects > earlier.objects + objectsOfNoise;
}

QString lineOf(const QString& label, const Weighing& weighing) {
    return QStringLiteral("  %1 %2 MB %3 QObjects")
        .arg(label, -16)
        .arg(weighing.megabytes, 7, 'f', 1)
        .arg(weighing.objects, 6);
}

} // namespace

void Memory::countObjects() {
    constexpr int addHook = 3;
    constexpr int removeHook = 4;
    qtHookData[addHook] = reinterpret_cast<quintptr>(+[](QObject*) { ++liveObjects; });
    qtHookData[removeHook] = reinterpret_cast<quintptr>(+[](QObject*) { --liveObjects; });
}

void Memory::weigh(const QWidget& home, int age) {
    // The cache has a limit of its own, and the clipboard may hold a picture.
    QGuiApplication::clipboard()->clear();
    QPixmapCache::clear();
    const qsizetype objects = liveObjects - home.findChildren<QObject*>().size();
    m_weighings.push_back({static_cast<double>(heapInUse()) / 1e6, static_cast<double>(objects), age});
}

Weighing Memory::medianOfQuarter(int quarter) const {
    const std::ptrdiff_t count = std::ssize(m_weighings);
    return medianOf(
        {m_weighings.begin() + count * (quarter - 1) / 4, m_weighings.begin() + count * quarter / 4});
}

Weighing Memory::medianOfAges(int youngest, int oldest) const {
    std::vector<Weighing> some(m_weighings.begin() + std::ssize(m_weighings) / 4, m_weighings.end());
    std::erase_if(some, [&](const Weighing& each) { return each.age < youngest || each.age > oldest; });
    return medianOf(some);
}

QStringList Memory::report() const {
    QStringList lines{
        QStringLiteral("Medians of %1 weighings at Home%2:")
            .arg(m_weighings.size())
            .arg(m_weighings.size() < fewestWeighings ? ", which are too few to judge by" : "")};
    for (int quarter = 1; quarter <= 4; ++quarter) {
        lines << lineOf("quarter " + QString::number(quarter), medianOfQuarter(quarter));
    }
    return lines << lineOf("new windows", medianOfAges(0, 0))
                 << lineOf("old windows", medianOfAges(oldAge, INT_MAX));
}

bool Memory::hasGrown() const {
    return m_weighings.size() >= fewestWeighings &&
           (isAbove(medianOfQuarter(4), medianOfQuarter(2)) ||
            isAbove(medianOfAges(oldAge, INT_MAX), medianOfAges(0, 0)));
}

} // namespace windfall::tests
