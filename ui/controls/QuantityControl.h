#pragma once

#include "app/worker/Overview.h"
#include "ui/controls/Track.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace windfall::ui {

/// A named row that shows one quantity, and may set it. A form describes it with dynamic properties:
/// see docs/controls-form.md.
class QuantityControl : public QWidget {
    Q_OBJECT

public:
    explicit QuantityControl(QWidget* parent = nullptr);

    [[nodiscard]] QString quantity() const { return text("quantity"); }
    [[nodiscard]] QString label() const;
    [[nodiscard]] QString unit() const;
    /// Whether the user can set the quantity with it.
    [[nodiscard]] virtual bool isSetting() const { return true; }
    /// A value in the words of this control, such as "2 kg" or "Moon".
    [[nodiscard]] QString describe(double value) const;
    [[nodiscard]] QLabel* nameLabel() const { return m_name; }

    /// Fills in what the form left out. Call it before the first value is shown.
    void bind(const app::QuantityInfo& info);
    virtual void showValue(double value) = 0;

signals:
    void edited(const QString& quantity, double value);

protected:
    virtual void build() = 0;
    void changeEvent(QEvent* event) override;

    [[nodiscard]] QString text(const char* name) const { return property(name).toString(); }
    [[nodiscard]] std::optional<app::ColourRole> colour() const;
    [[nodiscard]] std::vector<Track::Mark> marks() const;
    [[nodiscard]] const app::QuantityInfo& info() const { return m_info; }
    [[nodiscard]] QHBoxLayout* row() const { return m_row; }

private:
    void showName();

    QHBoxLayout* m_row;
    QLabel* m_name;
    app::QuantityInfo m_info;
};

} // namespace windfall::ui
