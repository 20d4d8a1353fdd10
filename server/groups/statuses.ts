/** The HTTP status of each refusal in a group that is not simply bad input. */
export const GROUP_STATUSES: Record<string, number | undefined> = {
  not_founder: 403,
  no_group: 404,
  old_link: 404,
  group_full: 409,
  too_many_groups: 409,
  group_closed: 410,
};
