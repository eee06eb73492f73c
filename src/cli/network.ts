// Which of this machine's addresses other devices can reach. That changes as a laptop changes networks.

import { createSocket } from "node:dgram";
import { once } from "node:events";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** Reserved for documentation, so only the default route leads there. */
const FAR_AWAY = "198.51.100.1";

const VPN_NAME = /^(tun|tap|utun|wg|ppp|ipsec|zt)|vpn|tailscale|wireguard|zerotier/i;
/** A tunnel has no hardware. */
const NO_MAC = "00:00:00:00:00:00";
/** The adapters of containers and virtual machines. */
const VIRTUAL_NAME = /^(docker|podman|cni|br-|bridge|veth|virbr|lx[cd]|incus|vbox|vmnet|vmware|virtualbox)/i;

interface Adapter {
  name: string;
  address: string;
  mac: string;
}

/** Best first. */
export async function networkAddresses(): Promise<string[]> {
  return rankAddresses(networkInterfaces(), await defaultRouteAddress());
}

export function rankAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  defaultAddress: string | null,
): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.filter(isOnNetwork).map(({ address, mac }): Adapter => ({ name, address, mac })),
    )
    .sort((a, b) => rankOf(a, defaultAddress) - rankOf(b, defaultAddress))
    .map(({ address }) => address);
}

/** An adapter gives itself an address in 169.254 when it finds no network. */
function isOnNetwork({ family, internal, address }: NetworkInterfaceInfo): boolean {
  return family === "IPv4" && !internal && !address.startsWith("169.254.");
}

/** A VPN may take the default route, but the devices in the room are still on the real network. */
function rankOf({ name, address, mac }: Adapter, defaultAddress: string | null): number {
  const isVpn = VPN_NAME.test(name) || mac === NO_MAC;
  if (address === defaultAddress) return isVpn ? 3 : 1;
  return isVpn || VIRTUAL_NAME.test(name) ? 4 : 2;
}

/** Null without a gateway. Connecting a UDP socket sends nothing, but makes the system choose a route. */
async function defaultRouteAddress(): Promise<string | null> {
  const socket = createSocket("udp4");
  try {
    socket.connect(9, FAR_AWAY);
    await once(socket, "connect");
    return socket.address().address;
  } catch {
    return null;
  } finally {
    socket.close();
  }
}
