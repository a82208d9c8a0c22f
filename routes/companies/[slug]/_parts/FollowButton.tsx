import { BellOff, BellPlus } from "#ui/icons.ts";
import type { User } from "#kernel/user.ts";
import { PostButton } from "#ui/Button.tsx";

export function FollowButton({ viewer, path, isFollowed }: { viewer: User | null; path: string; isFollowed: boolean }) {
  if (viewer && viewer.role !== "user") return null;
  return (
    <PostButton action={`${path}/${isFollowed ? "unfollow" : "follow"}`}>
      {isFollowed ? <BellOff /> : <BellPlus />} {isFollowed ? "Unfollow" : "Follow"}
    </PostButton>
  );
}
