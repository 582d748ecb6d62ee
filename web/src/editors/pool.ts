import { useAddress } from "../address";
import {
  ExpertsDocument,
  InvitationsDocument,
  PoolChangesDocument,
  PoolMembersDocument,
  PoolsDocument,
} from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import type { Terms } from "../language/language";
import { useViewer } from "../shell/viewer";

/** The answers that any change to a pool outdates. */
export const OF_POOLS = [
  PoolsDocument,
  PoolMembersDocument,
  InvitationsDocument,
  PoolChangesDocument,
  ExpertsDocument,
];

/** The pool that the address names, or else the first. A chair searches without one. */
export function usePool() {
  const [address, keeps] = [useAddress(), useViewer().is("editor")];
  const answer = useApi(PoolsDocument, keeps ? {} : null);
  const pools = answer.data?.data.pools ?? [];
  const pool = pools.find(({ name }) => name === address.text("pool")) ?? pools[0];
  return { keeps, answer, pools, pool };
}

export const STATUSES: Terms = {
  invited: ["Invited", "已邀请"],
  accepted: ["Accepted", "已接受"],
  completed: ["Completed", "已审回"],
  declined: ["Declined", "已拒绝"],
  unanswered: ["No answer", "未回复"],
  cancelled: ["Cancelled", "已取消"],
  unrecorded: ["Not recorded", "未记录"],
};

export const SENIORITIES: Terms = { senior: ["Senior", "资深"], junior: ["Junior", "青年"] };
