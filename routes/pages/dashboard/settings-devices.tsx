import type { Device } from "#domain/accounts/devices.ts";
import { Badge } from "#ui/Badge.tsx";
import { PostButton } from "#ui/Button.tsx";
import { formatDateTime } from "#ui/dates.ts";
import { Card } from "#ui/Page.tsx";
import { SettingRow, SettingRows } from "./settings-rows.tsx";

export function DevicesCard({ devices }: { devices: Device[] }) {
  const signOutOthers = devices.length > 1 && (
    <PostButton action="/settings/devices/sign-out" size="small">Sign out all others</PostButton>
  );
  return (
    <Card id="devices" title="Signed-in Devices" action={signOutOthers}>
      <SettingRows>
        {devices.map(({ id, name, signedInAt, isCurrent }) => (
          <SettingRow key={id} title={name} detail={`Signed in ${formatDateTime(signedInAt)}`}>
            {isCurrent
              ? <Badge accent>This device</Badge>
              : <PostButton action={`/settings/devices/${id}/sign-out`} size="small">Sign out</PostButton>}
          </SettingRow>
        ))}
      </SettingRows>
    </Card>
  );
}
