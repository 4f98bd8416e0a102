#include "core/settings/setting.h"

#include "core/settings/setting_tables.h"
#include "core/support/numbers.h"

#include <QRegularExpression>

#include <bit>

namespace svmx {

double Setting::Slider::at(double fraction) const {
    return logarithmic ? std::exp(std::lerp(std::log(low), std::log(high), fraction)) : std::lerp(low, high, fraction);
}

double Setting::Slider::fractionOf(double value) const {
    value = std::clamp(value, low, high);
    return logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

void Setting::set(Project& project, const QString& text, const QString& name) const {
    if (!trySet(project, text))
        throw Error(mistakeIn ? mistakeIn(text) : mustBe(name.isEmpty() ? QString(key) : name, accepted(), text));
}

QString Setting::textAt(const Slider& range, double fraction) const {
    const double value = range.at(fraction);
    if (kind == Kind::integer)
        return exactNumber(std::round(range.logarithmic ? roundToDigits(value, 2) : value));
    const double span = std::abs(range.high - range.low);
    const double unit = range.logarithmic || span == 0 ? 0 : std::pow(10, std::floor(std::log10(span)) - 2);
    return exactNumber(unit > 0 ? roundToDigits(std::round(value / unit) * unit, 12) : roundToDigits(value, 3));
}

QString Setting::translated(const char* text) {
    return SettingTables::tr(text);
}

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = [] {
        using enum Setting::Group;
        std::vector<Setting> all;
        const auto add = [&](Setting::Group group, std::vector<Setting> table) {
            for (Setting& entry : table)
                all.emplace_back(std::move(entry)).group = group;
        };
        add(generator, SettingTables::generator());
        add(columns, SettingTables::columns());
        add(preparation, SettingTables::preparation());
        add(model, SettingTables::model());
        add(figure, SettingTables::display());
        add(figure, SettingTables::page());
        add(view, SettingTables::view());
        add(study, SettingTables::study());
        return all;
    }();
    return settings;
}

const Setting* findSetting(const QString& key) {
    const auto found =
        std::ranges::find_if(allSettings(), [&](const Setting& entry) { return key == QLatin1String(entry.key); });
    return found == allSettings().end() ? nullptr : &*found;
}

const Setting& setting(const QString& key) {
    const Setting* found = findSetting(key);
    if (found == nullptr)
        throw Error(Text::tr("There is no setting called “%1”.").arg(excerpt(key)));
    return *found;
}

const Setting& settingOf(Parameter parameter) {
    const auto found = std::ranges::find(allSettings(), parameter, &Setting::parameter);
    SVMX_EXPECT(found != allSettings().end());
    return *found;
}

std::optional<double> parseTyped(QString text) {
    text = text.trimmed().replace("−", "-").replace("∞", "inf");
    if (text.contains(',')) {
        static const QRegularExpression ambiguous(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
        if (ambiguous.match(text).hasMatch())
            return std::nullopt;
    }
    const auto value = parseNumber(text.replace(',', '.').toStdString());
    return value && !std::isnan(*value) ? value : std::nullopt;
}

} // namespace svmx
