#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace windfall::ui {

/// What to tell the user about a saving or a copying.
struct Receipt {
    QString words;
    bool failed = false;
};

/// Asks for a file's name, which it makes from `title`, in the folder that was last chosen. `makeBytes` is
/// then called on another thread, and the file is replaced whole or not at all. If the user cancels, or
/// `parent` goes, `tell` is not called.
void saveAs(QWidget& parent, const QString& title, const QString& suffix,
            const std::function<QByteArray()>& makeBytes, const std::function<void(const Receipt&)>& tell);

} // namespace windfall::ui
