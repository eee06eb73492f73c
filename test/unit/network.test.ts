import { expect, test } from "vitest";
import { rankAddresses } from "../../src/cli/network";

const adapter = (address, mac = "3c:22:fb:01:02:03") => [{ family: "IPv4", internal: false, address, mac }];
const tunnel = (address) => adapter(address, "00:00:00:00:00:00");
const WIFI = "192.168.1.20";
const wifi = adapter(WIFI);

test.each([
  ["Docker", { docker0: adapter("172.17.0.1"), wlan0: wifi }, WIFI],
  [
    "Docker and no gateway",
    { docker0: adapter("172.17.0.1"), "br-1f": adapter("172.18.0.1"), wlan0: wifi },
    null,
  ],
  ["WSL and no gateway", { "vEthernet (WSL)": adapter("172.20.0.1"), "Wi-Fi": wifi }, null],
  ["a VPN beside the default route", { utun3: tunnel("10.8.0.2"), en0: wifi }, WIFI],
  ["a VPN that has the default route", { tap0: adapter("10.8.0.2"), wlan0: wifi }, "10.8.0.2"],
  ["a VPN under a name of its own", { office: tunnel("10.8.0.2"), wlan0: wifi }, "10.8.0.2"],
  ["two real adapters", { eth0: adapter("10.0.0.5"), wlan0: wifi }, WIFI],
  ["a bridge that has the default route", { eth1: adapter("10.0.0.5"), "br-lan": wifi }, WIFI],
  ["a cable that leads nowhere", { eth0: adapter("169.254.3.4"), wlan0: wifi }, null],
])("with %s, guests are invited to the room's network", (_, interfaces, defaultAddress) => {
  expect(rankAddresses(interfaces, defaultAddress)[0]).toBe(WIFI);
});

test("without a real adapter, the default route comes first, and loopback never counts", () => {
  const lo = [{ ...tunnel("127.0.0.1")[0], internal: true }];
  const interfaces = { lo, docker0: adapter("172.17.0.1"), ppp0: tunnel("10.8.0.2") };
  expect(rankAddresses(interfaces, "10.8.0.2")).toEqual(["10.8.0.2", "172.17.0.1"]);
  expect(rankAddresses({ lo }, null)).toEqual([]);
});
