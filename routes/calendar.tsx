import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { LocalDay } from "../components/flood/daily/LocalDay.tsx";
import { Month } from "../components/flood/daily/Month.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Pager } from "../components/site/Pager.tsx";
import { addDays } from "../engine/flood/daily.ts";
import { monthAndYear } from "../words/dates.ts";
import { GRACE_HOURS, LATE_DAYS } from "../engine/flood/streak.ts";
import { Background } from "../islands/Site.tsx";
import { type Calendar, readCalendar } from "../server/flood/calendar.ts";
import type { RequestState } from "../server/http/state.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Calendar, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readCalendar(ctx.state, ctx.url.searchParams.get("month"))),
};

export default function CalendarPage(
  { data: { month, today, days, streak } }: PageProps<Calendar>,
): JSX.Element {
  const linkTo = (date: string): string => `/calendar?month=${date.slice(0, 7)}`;
  const first = `${month}-01`, next = addDays(first, 31);
  return (
    <Layout title={say.daily.calendar} description={say.daily.aboutCalendar}>
      <LocalDay today={today} />
      <div class="mx-auto flex max-w-xl flex-col gap-4">
        <div class="flex flex-wrap items-center justify-between gap-3">
          <div>
            <h1 class="title">{say.daily.calendar}</h1>
            <p class="text-muted" data-streak={streak.current}>
              <b class="text-ink">{say.daily.streak({ days: streak.current })}</b>
              {` · ${say.daily.longest({ days: streak.longest })}`}
            </p>
          </div>
          <a class={days[today] ? "btn" : "btn-main"} href="/daily">{say.daily.todaysBoard}</a>
        </div>
        <section class="card px-[8px] sm:px-4">
          <Pager
            unit="month"
            earlier={month > "0000-01" ? linkTo(addDays(first, -1)) : undefined}
            later={month < today.slice(0, 7) ? linkTo(next) : undefined}
          >
            {monthAndYear(month)}
          </Pager>
          <Month month={month} today={today} days={days} />
        </section>
        <p class="text-sm text-muted">
          {say.daily.calendarRules({ hours: GRACE_HOURS, days: LATE_DAYS })}
        </p>
        <a class="link self-center text-center" href="/groups">{say.daily.compare}</a>
      </div>
      <Background reload />
    </Layout>
  );
}
